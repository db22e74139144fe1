#pragma once

#include "ai/evaluation/audit/examination.h"

namespace glasstable {

/// One running copy of the agent under audit, which remembers what it has been asked.
class AuditedAgent {
public:
    AuditedAgent(AgentSpec spec, const Job& job);

    /// Asks for a move with full traces, and examines them. A program's failure becomes a
    /// suspicion. Throws InputError if the program cannot be started at all.
    Examination ask(const Observation& observation);
    std::size_t timesAsked() const { return m_history.size(); }
    /// Whether a new copy of the agent gives the same answers to the first `count` questions.
    bool isRepeatable(std::size_t count) const;

private:
    struct Answered {
        Observation observation;
        std::string answer;
    };

    AgentSpec m_spec;
    Job m_job;
    std::unique_ptr<Agent> m_agent;
    std::vector<Answered> m_history;
};

/// Sums up what must not depend on earlier decisions. For a search tree that is its value, because
/// its ties may be broken at random, and a sound table may make it smaller.
std::string answerOf(const Examination& found);

} // namespace glasstable
