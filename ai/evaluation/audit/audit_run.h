#pragma once

#include "ai/evaluation/audit/audited_agent.h"
#include "ai/evaluation/audit/tally.h"

#include <list>

namespace glasstable {

/// Has an agent decide in games and cases, and gathers its faults.
///
/// One process serves many decisions, as it does in the arena. Whatever it is suspected of is then
/// tried on a fresh process. That separates the faults of the search itself from the effects of
/// what the process remembers, and it lets a sound table be kept between decisions.
class AuditRun {
public:
    /// The spec must outlive the run.
    AuditRun(const AgentSpec& spec, Job job);

    /// Plays one game against random moves. `number` counts the games from 0.
    void playGame(const Setup& setup, int number);
    /// Checks one position, and whether other decisions before and after it are affected by what
    /// the agent remembers.
    void checkPosition(const Observation& observation);
    /// Decides the questions that were left open. Call this once, after the games and positions.
    void finish();

    /// Whether the program has failed so often that it is not worth continuing.
    bool isGivenUp() const { return m_strikes >= AgentFailure::maxStrikes; }
    /// Whether the fault is a matter of degree, and too few games have been played to be sure of
    /// it.
    bool lacksEvidence(const AuditExample& fault) const;
    const AuditTally& tally() const { return m_tally; }

private:
    /// A decision that a used process answered differently from a fresh one.
    struct Change {
        const AuditedAgent* used = nullptr;
        std::size_t timesAsked = 0;
        std::string freshAnswer;
        AuditExample example;
    };

    Examination ask(AuditedAgent& agent, const Observation& observation);
    Examination askFresh(const Observation& observation);
    void judge(const Examination& found, bool isProbed, const Observation& start);
    void noteChange(const AuditedAgent& agent, const Examination& used, const Examination& fresh,
                    const Observation& start);
    void playOn(AuditedAgent& agent, const Examination& first);
    void gatherEvidence(const Observation& observation);
    bool isConfirmed(const Change& change) const;

    const AgentSpec& m_spec;
    Job m_job;
    AuditTally m_tally;
    /// The process that plays the games.
    AuditedAgent m_player;
    /// The processes of positions in which a change was noted.
    std::list<AuditedAgent> m_others;
    std::vector<Change> m_changes;
    int m_games = 0;
    int m_strikes = 0;
    int m_rechecks = 0;
    int m_hitChecks = 0;
};

} // namespace glasstable
