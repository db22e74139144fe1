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

} // namespace glasstable
