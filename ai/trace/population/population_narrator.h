#pragma once

#include "ai/trace/population/population_trace.h"

namespace glasstable {

/// Explains a run of the genetic algorithm in words, numbering rows from 1. The trace must outlive
/// the narrator.
class PopulationNarrator {
public:
    using Place = PopulationTrace::Place;

    explicit PopulationNarrator(const PopulationTrace& trace) : m_trace(trace) {}

    static Text stageTitle(Stage stage);

    /// Says how the best fitness changed during the run.
    Text progress() const;
    Text heading(int snapshot) const;
    Text step(int snapshot) const;
    /// Explains the terms of the fitness function.
    Text fitness() const;
    /// Says how the run ended, and which move was played.
    Text result() const;
    /// Describes a chromosome's origin, fitness and genes.
    Text row(Place place) const;
    /// Abbreviates a chromosome's origin for a table cell. `hidesPick` leaves out the answer.
    Text originLabel(Place place, bool hidesPick = false) const;
    Text whyNot(std::string_view move) const;

    /// The last line says how the run's result is used.
    std::vector<Text> pseudocode() const;
    static int pseudocodeLine(Stage stage);

private:
    Text selection() const;
    Text crossover(int snapshot) const;
    Text mutation(int snapshot) const;
    Text baselines() const;
    Text origin(Place place) const;
    Text fitnessOf(Place place) const;

    const PopulationTrace& m_trace;
};

} // namespace glasstable
