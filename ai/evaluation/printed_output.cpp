#include "ai/evaluation/printed_output.h"

#include "core/base/strings.h"

namespace glasstable {
namespace {

constexpr std::size_t maxPrintedBytes = PrintedOutput::maxKiB << 10U;

} // namespace

PrintedOutput::PrintedOutput(std::string_view earlier)
    : m_text(printable(earlier, 2 * maxPrintedBytes))
{
}

std::string PrintedOutput::add(const ArenaPlan& plan, std::uint64_t game, const Printout& printout)
{
    if (m_text.size() >= maxPrintedBytes || printout.text.empty())
        return {};
    const AgentSpec agent = plan.gameAt(game).seats[printout.seat].value();
    const Text name =
        agent.program.value().name.empty() ? agent.title() : Text::plain(agent.toString());
    std::string added = Text("[Game %1, %2 as %3]")
                            .arg(game + 1)
                            .arg(name)
                            .arg(plan.setup.seatName(printout.seat))
                            .english();
    added += '\n' + printable(printout.text, maxPrintedBytes - m_text.size());
    if (!added.ends_with('\n'))
        added += '\n';
    if (m_text.size() + added.size() >= maxPrintedBytes)
        added += Text("[Only the first %1 KiB of output are shown.]").arg(maxKiB).english() + '\n';
    m_text += added;
    return added;
}

Text lastPrintedLines(const Exchange& exchange)
{
    constexpr std::size_t linesQuoted = 4;
    if (trimmed(exchange.errors).empty())
        return {};
    const std::vector<std::string_view> lines = split(trimmed(exchange.errors), '\n');
    const auto quoted = static_cast<std::ptrdiff_t>(std::min(lines.size(), linesQuoted));
    const std::vector<std::string> last(lines.end() - quoted, lines.end());
    return Text("The last lines of its standard error were:\n%1")
        .arg(printable(join(last, "\n"), 1000));
}

} // namespace glasstable
