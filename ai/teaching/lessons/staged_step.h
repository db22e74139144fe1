#pragma once

#include "ai/teaching/lessons/lesson.h"

namespace glasstable {

/// A lesson step after its scenes have run: its traces, its facts and its correct answer.
struct StagedStep {
    /// The kind of answer that the step asks for.
    enum class Asks : std::uint8_t { Nothing, Choice, Choices, Move, Number };

    /// The decision made in the step's own scene, with only the traces that the step shows.
    Decision decision;
    Readings readings;
    /// Facts that are no longer what the author expected.
    std::vector<Text> faults;

    Asks asks = Asks::Nothing;
    /// The right answer: a choice's number from 1, several in order as in "1,3", a move, or a
    /// number.
    std::string key;
    double tolerance = 0;
    bool isPercent = false;
    /// The correct move or number, as the learner should read it.
    Text keyInWords;

    /// `given` has the form of `key`, with a point before any decimals.
    bool accepts(const std::string& given) const;
    /// Turns a typed number into the form that `accepts` takes. Returns nothing if it is not a
    /// number. See TypedNumber.
    std::optional<std::string> readNumber(std::string_view typed, char decimalMark) const;
};

/// Runs the step's scene, and every other scene whose facts the step quotes. Throws InputError.
StagedStep stageStep(const Lesson& lesson, int index, const Job& job);

} // namespace glasstable
