#pragma once

#include "ai/evaluation/audit/examination.h"

namespace glasstable {

/// A fault with the position that shows it.
struct AuditExample {
    /// Its finding is complete.
    Suspicion suspicion;
    /// The size of its traces.
    int size = 0;
    /// The position to save as a case. The fault may show only a few moves later.
    Observation start = {};
};

/// Gathers what the decisions of an audit show.
class AuditTally {
public:
    /// Counts a decision, and notes its traits and its evidence, but not its suspicions.
    void count(const Examination& found);
    void addEvidence(const Examination& found) { m_evidence.add(found.evidence); }
    void notice(AgentTrait trait) { m_traits.insert(trait); }
    /// Keeps the smallest example of each kind of suspicion.
    void keep(const Examination& found, const Suspicion& suspicion);
    void keep(AuditExample example);
    /// Counts a suspicion whose kind is already kept, and returns false for a new kind.
    bool countIfKnown(const Suspicion& suspicion);

    /// Returns one example of each fault that the evidence confirms, and that no other explains.
    std::vector<AuditExample> faults() const;
    /// Returns the report, without its findings.
    AuditReport report() const;

private:
    std::vector<Text> recognised() const;
    std::vector<Text> remarks() const;
    bool has(AgentTrait trait) const { return m_traits.contains(trait); }

    int m_decisions = 0;
    int m_tracedDecisions = 0;
    std::set<AgentTrait> m_traits;
    Evidence m_evidence;
    std::vector<AuditExample> m_examples;
};

} // namespace glasstable
