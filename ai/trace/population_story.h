#pragma once

#include "ai/trace/population_trace.h"

namespace glasstable {

/// Tells a run of the genetic algorithm in words. Rows are numbered from 1.
class PopulationStory {
public:
    using Place = PopulationTrace::Place;

    explicit PopulationStory(const PopulationTrace& trace) : m_trace(trace) {}

    static Text stageTitle(Stage stage);

    /// How the fitness went, in a sentence.
    Text progress() const;
    Text heading(int snapshot) const;
    Text step(int snapshot) const;
    /// What its terms count.
    Text fitness() const;
    /// How the run ended, and what was played.
    Text result() const;
    /// Where a row came from, what it holds, and what it is worth.
    Text row(Place place) const;
    /// The same origin in a few signs, for a table's column.
    Text originLabel(Place place, bool hidesPick = false) const;
    Text whyNot(std::string_view move) const;

    /// Its last line is what comes of the run.
    std::vector<Text> pseudocode() const;
    static int pseudocodeLine(Stage stage);
    /// The line that picks the move.

private:
    Text selection() const;
    Text crossover(int snapshot) const;
    Text mutation(int snapshot) const;
    Text origin(Place place) const;
    Text worth(Place place) const;

    const PopulationTrace& m_trace;
};

} // namespace glasstable
