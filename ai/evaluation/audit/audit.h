#pragma once

#include "core/base/text_table.h"
#include "core/match/case_file.h"

// An audit checks an agent against its own algorithm. It compares each trace with the rules, and
// with the trace's own leaves and move order. It never compares the agent with another agent.
namespace glasstable {

class MctsTrace;

/// One kind of fault, in the simplest position that was found to show it.
struct AuditFinding {
    /// The fault's name in JSON output, such as "wrong-cut". docs/debugging.md lists the names.
    std::string fault;
    /// A few words for a list, such as "A cut-off comes too early".
    Text title;
    /// One sentence on what is wrong.
    Text text;
    /// One sentence on the mistake that usually causes it.
    Text cause;
    /// The moves from the position to the faulty node. Empty for the root, or if there is no tree.
    std::vector<std::string> path = {};

    /// What the agent was asked, and what it answered.
    Observation observation = {};
    Decision decision = {};
    /// The index of the faulty trace in `decision.traces`, if the fault lies in one.
    std::optional<int> trace = {};
    /// The faulty node's index in a tree or MCTS trace.
    std::optional<int> node = {};
    /// The index of the faulty step of an MCTS trace, or of the snapshot of a population trace.
    std::optional<int> step = {};
    /// The position at the faulty node, if it is known, in the form of a view's JSON.
    std::shared_ptr<const Json> trueBoard = {};
    /// The position that the agent believed it had there. Null unless it differs from `trueBoard`.
    std::shared_ptr<const Json> ownBoard = {};

    /// For a fault in one playout of a program: its tree just before that playout, as a trace with
    /// one step, and the numbers of the moves that it chose among.
    std::shared_ptr<const MctsTrace> treeAtFault = {};
    TextTable choices = {};

    /// The position as a case that expects `"audit": true`. Null from `auditDecision`.
    std::shared_ptr<const Json> testCase = {};
    /// How many of the audited decisions showed this fault.
    int count = 1;

    /// The moves of `path` in words.
    Text pathInWords() const;

    /// The title with one full stop. That of an agent's failure has its own already.
    Text titleAsSentence() const
    {
        return title.english().ends_with('.') ? title : Text("%1.").arg(title);
    }
};

/// Names moves as the panels do. Every sentence of a finding names its moves in this way.
Text movesInWords(const Game& game, const std::vector<std::string>& moves);
Text moveInWords(const Game& game, const std::string& move);

struct AuditReport {
    /// How many decisions were checked, and how many of them had a trace that could be checked.
    int decisions = 0;
    int tracedDecisions = 0;
    /// What the agent was recognised as, in short phrases such as "fail-soft alpha-beta".
    std::vector<Text> recognised = {};
    /// At most one finding for each kind of fault. The likeliest root cause comes first.
    std::vector<AuditFinding> findings = {};
    /// Sentences on what is worth knowing but is not a fault.
    std::vector<Text> remarks = {};
    /// Whether the agent sent a search tree, and so can be tried on typed trees.
    bool searchesTrees = false;
    /// The audit was stopped, so there may be other faults, and smaller positions for these.
    bool isPartial = false;

    bool isOk() const { return findings.empty(); }
    /// One sentence that gives the result.
    Text summary() const;
    /// What to do about the findings. Empty if there are none.
    Text advice() const;
    /// The keys `ok`, `partial`, `decisions`, `recognised`, `remarks` and `findings`.
    Json toJson() const;
};

/// Thrown by an audit that is cancelled, with what it had found by then.
class AuditStopped : public Cancelled {
public:
    explicit AuditStopped(AuditReport soFar);

    const AuditReport& report() const { return *m_report; }

private:
    std::shared_ptr<const AuditReport> m_report;
};

struct AuditProgress {
    enum class Stage : std::uint8_t { Cases, Games, TestTrees, Shrinking };

    Stage stage = Stage::Games;
    /// The cases, games or trees that have been checked, or the findings that have been shrunk.
    int done = 0;
    int total = 0;

    Text inWords() const;
};

struct AuditPlan {
    static constexpr int defaultGames = 20;

    /// The game, its rules, its number of seats and the seed. The players in it are ignored.
    Setup setup;
    /// A program must already be approved.
    AgentSpec agent;
    /// How many games to play. The agent changes seats from game to game. It may be 0.
    int games = defaultGames;
    /// Positions to check before the games.
    std::vector<Case> cases = {};
    /// Whether to look for the smallest position that shows each fault.
    bool shrinks = true;
    /// Called on the worker thread.
    std::function<void(const AuditProgress&)> onProgress = {};
};

/// Runs an audit. A program that crashes or plays an illegal move is a finding too. Throws
/// AuditStopped when `job.stop` is requested, and InputError if the agent cannot be started.
AuditReport runAudit(const AuditPlan& plan, const Job& job);

/// Checks one decision by its traces alone, without running the agent again. Levels that the traces
/// left out are not checked, so set `Job::tracesInFull` when asking for the decision.
AuditReport auditDecision(const Observation& observation, const Decision& decision);

} // namespace glasstable
