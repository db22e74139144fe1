#include "core/match/program.h"

#include "core/base/strings.h"

#include <array>

namespace glasstable {
namespace {

Text titleOf(AgentFailure::Kind kind)
{
    return std::array{Text("This game uses an external program."),
                      Text("The agent is missing."),
                      Text("The agent crashed."),
                      Text("The agent ran out of time."),
                      Text("The agent never flushed its answer."),
                      Text("The agent's answer could not be read."),
                      Text("The agent played an illegal move."),
                      Text("The agent wrote too much output."),
                      Text("The agent sent an invalid trace."),
                      Text("The agent left child processes running."),
                      Text("The agent took too long to start.")}
        .at(static_cast<std::size_t>(kind));
}

/// The last part of a path from any system, without the quotes that a command puts round it.
std::string fileNameIn(std::string_view word)
{
    std::string file(word);
    for (std::size_t at = 0; (at = file.find("\\'")) != std::string::npos;)
        file.erase(at, 1); // This backslash quotes an apostrophe.
    std::erase_if(file, [](char letter) { return letter == '\'' || letter == '"'; });
    return file.substr(file.find_last_of("/\\") + 1);
}

} // namespace

std::string Program::shortName() const
{
    if (!name.empty())
        return name;
    const std::vector<std::string_view> words = split(command, ' ');
    std::vector<std::string> names(words.size());
    std::ranges::transform(words, names.begin(), fileNameIn);
    // On Windows an interpreter's name has a dot too, as in python.exe.
    auto file = std::ranges::find_if(names, [](const std::string& each) {
        return each.find('.') != std::string::npos && !each.ends_with(".exe");
    });
    if (file == names.end())
        file = std::ranges::find_if(names,
                                    [](const std::string& each) { return each.ends_with(".exe"); });
    return excerpt(file == names.end() ? names.front() : *file);
}

bool Program::operator==(const Program& other) const
{
    return command == other.command && launcher == other.launcher && folder == other.folder
           && name == other.name;
}

std::string shellWord(std::string_view word)
{
    const auto isSafe = [](unsigned char letter) {
        return std::isalnum(letter) != 0
               || std::string_view("/._-").find(letter) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, isSafe))
        return std::string(word);
    std::string quoted = "'";
    for (const char letter : word)
        quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
    return quoted + "'";
}

std::size_t Exchange::bytes() const
{
    std::size_t total = say.size() + traces.size() + errors.size();
    for (const Message& message : messages)
        total += message.text.size();
    return total;
}

HostError::HostError(const Text& detail)
    : InputError(Text("This is a host error, not a fault of the agent. %1").arg(detail))
{
}

AgentFailure::AgentFailure(Kind kind, const Text& detail, ExchangePtr exchange,
                           std::string caseText)
    : InputError(Text::sentences({titleOf(kind), detail})), m_kind(kind), m_detail(detail),
      m_exchange(std::move(exchange)), m_caseText(std::move(caseText))
{
}

std::string AgentFailure::name() const
{
    constexpr std::array names{"not-approved", "missing",       "crashed", "timeout",
                               "unflushed",    "nonsense",      "illegal", "flood",
                               "bad-trace",    "left-children", "timeout"};
    return names.at(static_cast<std::size_t>(m_kind));
}

Text AgentFailure::title() const
{
    return titleOf(m_kind);
}

int AgentFailure::strikes() const
{
    if (m_kind == Kind::NeverStarted)
        return maxStrikes;
    return m_kind == Kind::Timeout || m_kind == Kind::Unflushed ? 1 : 0;
}

} // namespace glasstable
