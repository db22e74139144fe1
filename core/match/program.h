#pragma once

#include "core/base/input_error.h"

#include <memory>
#include <vector>

// An agent that is another program. The protocol is described in docs/agents.md.
namespace glasstable {

struct Program {
    static constexpr std::string_view prefix = "exec:";
    static constexpr int defaultTimeLimitMs = 5000;
    /// A day, so that a program that plans by its limit still has a number to go by.
    static constexpr int noTimeLimitMs = 86'400'000;
    static constexpr int defaultStartLimitMs = 20'000;

    /// The command line, as the shell reads it.
    std::string command;
    /// Only a person approves a program. A program that is named in a file is not started until
    /// then.
    bool isApproved = false;
    int timeLimitMs = defaultTimeLimitMs;
    /// The time that it may take to start, until it reads its first request. If the limit for a
    /// move is longer, that limit applies instead.
    int startLimitMs = defaultStartLimitMs;
    /// If this shell command is set, it is run in place of `command`. It prepares a sandbox or a
    /// private folder, writes one empty line, and then starts the program. A failure before that
    /// line is a HostError.
    std::string launcher = {};
    /// The memory limit for all its processes together. 0 means no limit.
    int memoryLimitMiB = 0;
    /// The folder that it runs in. If this is empty, it runs in the current folder.
    std::string folder = {};
    /// The name under which its owner saved it, if any.
    std::string name = {};
    /// Keeps the temporary files that `launcher` needs, for as long as any game has this program.
    std::shared_ptr<const void> files = {};

    /// The name of its script or executable, without the folder.
    std::string shortName() const;

    bool operator==(const Program& other) const;
};

/// Quotes a word, if necessary, so that the shell reads it literally.
std::string shellWord(std::string_view word);

/// What a program sent and received during one decision. All its strings are safe to display.
struct Exchange {
    struct Message {
        bool isFromProgram = false;
        std::string text;
    };

    std::string say = {};
    /// The program's traces, as the text of a JSON list.
    std::string traces = "[]";
    /// The end of its standard error.
    std::string errors = {};
    /// Why its traces could not be read. This is empty if they could.
    std::string traceError = {};
    // A game file does not store the remaining fields.
    /// The first few messages and the last one. Long messages are cut short.
    std::vector<Message> messages = {};
    int messagesLeftOut = 0;
    int milliseconds = 0;

    std::size_t bytes() const;
};

using ExchangePtr = std::shared_ptr<const Exchange>;

/// This computer could not give a program a fair run: it ran out of processes or file descriptors,
/// for example. The program is not at fault, so this must never become a forfeit or a mark.
class HostError : public InputError {
public:
    explicit HostError(const Text& detail);
};

/// A program gave no move that could be played.
class AgentFailure : public InputError {
public:
    enum class Kind : std::uint8_t {
        NotApproved,
        Missing,
        Crashed,
        Timeout,
        Unflushed,
        Nonsense,
        Illegal,
        Flood,
        BadTrace,
        LeftChildren,
        NeverStarted,
    };

    /// A run gives up on a program once the strikes of its failures add up to this.
    static constexpr int maxStrikes = 3;

    AgentFailure(Kind kind, const Text& detail, ExchangePtr exchange = {},
                 std::string caseText = {});

    Kind kind() const { return m_kind; }
    /// The kind's name in JSON output, such as "bad-trace".
    std::string name() const;
    Text title() const;
    /// 1 for a move that ran out of time, `maxStrikes` for a start that did, and otherwise 0.
    int strikes() const;
    const Text& detail() const { return m_detail; }
    /// Null if no decision was asked for.
    const ExchangePtr& exchange() const { return m_exchange; }
    /// The position as a case file, or an empty string if no decision was asked for.
    const std::string& caseText() const { return m_caseText; }

private:
    Kind m_kind;
    Text m_detail;
    ExchangePtr m_exchange;
    std::string m_caseText;
};

} // namespace glasstable
