#pragma once

#include "ai/trace/candidates/candidates_trace.h"

namespace glasstable {

/// Explains a greedy choice in words, step by step. The trace must outlive the narrator.
class CandidatesNarrator {
public:
    /// One part of one rule.
    struct Step {
        int rule = 0;
        CandidatesTrace::Part part = CandidatesTrace::Candidates;
    };

    explicit CandidatesNarrator(const CandidatesTrace& trace) : m_trace(trace) {}

    /// Lists the steps. A rule's steps end early if a part leaves the rule with no candidates.
    std::vector<Step> steps() const;

    /// Sums up the decision.
    Text headline() const;
    /// Names the rules by number, from the first to `lastRule`.
    Text ruleNames(int lastRule) const;
    /// States each rule on a line, so that a student can make the choice by hand.
    Text rules() const;
    Text heading(const Step& step) const;
    Text step(const Step& step) const;
    /// Explains what has happened to one candidate up to a step.
    Text fate(int candidate, const Step& step) const;
    /// Gives the five parts in the words of the paper that the rule comes from.
    Text inPaper(int rule) const;

    static std::vector<Text> pseudocode();
    static int pseudocodeLine(const Step& step);

private:
    Text phrase(int candidate) const { return m_trace.candidates[candidate].move.phrase; }
    Text whyNoLaterRule(const Step& step) const;
    Text solution() const;

    const CandidatesTrace& m_trace;
};

} // namespace glasstable
