#pragma once

#include "ai/trace/mcts/mcts_trace.h"

namespace glasstable {

/// Explains a run of playouts in words. The trace must outlive the narrator.
class MctsNarrator {
public:
    explicit MctsNarrator(const MctsTrace& trace) : m_trace(trace) {}

    /// Sums up the decision.
    Text summary() const;
    Text heading(int step) const;
    Text step(int step) const;
    /// Describes the results of one root move up to a step.
    Text fate(int move, int step) const;
    /// Says in a few words why a move was dropped. Empty if the move has not been dropped by this
    /// step.
    Text remark(int move, int step) const;

    /// Works out one child's UCB1, and compares it with that of the selected child.
    static Text standing(const UcbSelection& selection, int child);
    /// States UCB1, and what its letters stand for.
    static Text formula(const UcbSelection& selection);
    /// Introduces one of a move's sample playouts.
    Text sample(int move, int deal) const;

    std::vector<Text> pseudocode() const;
    int lineOf(int step) const;

private:
    Text selection(const MctsTrace::Step& step) const;
    Text backUp(const MctsTrace::Step& step) const;
    Text progress(int step) const;

    const MctsTrace& m_trace;
};

} // namespace glasstable
