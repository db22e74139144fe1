#pragma once

#include "ai/evaluation/audit/faults.h"

#include <map>
#include <set>

namespace glasstable {

/// Something that an audit notices about an agent, and that is not a fault.
enum class AgentTrait : std::uint8_t {
    TreeSearch,
    Cuts,
    ClosedWindow,
    FailHard,
    FailSoft,
    StrictCuts,
    Negamax,
    MaxN,
    Expectimax,
    Table,
    RepeatedSearches,
    Deepening,
    Determinizations,
    OtherTieBreak,
    Selective,
    Mcts,
    Ucb1,
    Genetic,
    Elitism,
    FullWindowAtRoot,
    LevelsLeftOut,
    UnknownCards,
    UnprovenVote,
    OtherBoardFormat,
    NoPlayoutLog,
    NotRepeatable,
};

/// Some faults are a matter of degree: a weak evaluation may misjudge one position, but an
/// evaluation for the wrong side misjudges most. Each decision votes on such a question, from -1
/// for a fault to +1 for none.
class Evidence {
public:
    void add(const std::string& question, double vote);
    void add(const Evidence& other);
    /// An empty question needs no evidence.
    bool confirms(const std::string& question) const;

private:
    struct Votes {
        double sum = 0;
        int count = 0;
    };

    std::map<std::string, Votes> m_votes;
};

struct Suspicion {
    /// It has no observation and no decision yet.
    AuditFinding finding;
    /// If this is set, the suspicion stands only if the Evidence confirms it.
    std::string question = {};

    bool isSameKind(const Suspicion& other) const
    {
        return finding.fault == other.finding.fault && question == other.question;
    }
};

/// What the traces of one decision show.
struct Examination {
    Observation observation;
    /// Its move is empty if the program failed.
    Decision decision;

    /// At most one of each kind.
    std::vector<Suspicion> suspicions = {};
    std::set<AgentTrait> traits = {};
    Evidence evidence = {};
    /// Whether the decision has a trace of a kind that can be checked.
    bool isTraced = false;
    /// The nodes or steps in those traces.
    int size = 0;
    /// The value of the last search tree's root.
    std::optional<double> value = {};
    /// The first value that a search took from a table although its trace does not show where the
    /// value came from, located as a finding.
    std::optional<AuditFinding> unexplainedHit = {};

    /// Does nothing if there is already a suspicion of the same kind.
    void suspect(AuditFinding finding, std::string question = {});
    bool suspects(AuditFault fault) const;
    Text nameOfMove(const std::string& move) const { return moveInWords(*observation.game, move); }
    /// Adds the observation and the decision to a finding.
    AuditFinding completed(AuditFinding finding) const;
};

Examination examine(const Observation& observation, Decision decision);

} // namespace glasstable
