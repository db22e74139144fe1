#pragma once

#include "ai/trace/learning/learning_trace.h"

namespace glasstable {

/// A value with as many decimals as it needs, up to four.
Number briefNumber(double value);

/// Puts the steps of a run of Q-learning into words. The trace must outlive the narrator.
class LearningNarrator {
public:
    /// One line of an update's working, such as "Target" and "R + γ max Q′ = 0 + 0.9 × 1 = 0.9".
    struct Line {
        Text label;
        Text working;
        /// True for the lines that the update works out, rather than observes.
        bool isComputed = false;
    };

    explicit LearningNarrator(const LearningTrace& trace) : m_trace(trace) {}

    Text heading(int step) const;
    Text sentence(int step) const;
    /// Until the update is solved, its computed lines hold only their formulas.
    std::vector<Line> working(const LearningTrace::Update& update, bool isSolved) const;
    Text parameters() const;
    Text result() const;
    Text score(double value) const;

    static std::vector<Text> pseudocode();
    int pseudocodeLine(int step) const;

private:
    const LearningTrace& m_trace;
};

} // namespace glasstable
