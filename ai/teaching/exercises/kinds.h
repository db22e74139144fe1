#pragma once

#include "ai/teaching/exercises/typed_answer.h"

// The kinds of exercise, and the helpers that they share.
namespace glasstable {

ExerciseKind greedyKind();
ExerciseKind tpkKind();
ExerciseKind treeKind();
ExerciseKind expectimaxKind();
ExerciseKind ucbKind();
ExerciseKind geneticKind();
ExerciseKind bayesKind();
ExerciseKind qLearningKind();

/// The weight of a blank that has only a few likely answers.
inline constexpr double easyToGuess = 0.5;
/// A tolerance that accepts a number which was rounded, or cut off, at two decimals.
inline constexpr double twoDecimals = 0.01;

template <class Value>
Value byLevel(Difficulty level, const Value& easy, const Value& medium, const Value& hard)
{
    if (level == Difficulty::Easy)
        return easy;
    return level == Difficulty::Medium ? medium : hard;
}

/// Makes a blank's `follow` from a function that works out one number.
template <class Work>
auto followNumber(const Work& work)
{
    return
        [work](const EarlierAnswers& earlier) { return std::vector{spellAnswer(work(earlier))}; };
}

/// Both limits may be drawn.
int drawBetween(Rng& rng, int lowest, int highest);
/// Draws `count` positive whole numbers that add up to `total`.
std::vector<int> drawParts(Rng& rng, std::size_t count, int total);

/// "A" for 0, "B" for 1, and so on.
std::string letterAt(std::size_t index);
/// A blank's id, such as "total1" for the index 0.
std::string idAt(const std::string& name, std::size_t index);
/// A number with the decimals that it needs, up to four.
Number shortNumber(double value);
Sheet::Cell numberCell(double value);
/// Returns the indices of the highest value and of any that equal it.
std::vector<std::size_t> placesOfHighest(const std::vector<double>& values);

// These read a part of a problem, and throw InputError.
std::vector<JsonField> itemsBetween(const JsonField& list, int fewest, int most);
double numberBetween(const JsonField& field, double lowest, double highest);
TypedTree readExerciseTree(const JsonField& field);
int leafNamed(const TypedTree& tree, const JsonField& name);

/// Runs the game's exercise agent on a position, and returns the trace to make an exercise from.
/// Returns null if the player has no choice there, or if the agent records no such trace.
TracePtr exerciseTrace(const Timeline& game, NodeId node);

} // namespace glasstable
