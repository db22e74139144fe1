#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <ranges>

namespace glasstable {

// clang-format off

/// The parts of a greedy algorithm that belong to a game.
///
///   candidates()                what may be chosen, legal or not
///   rules()                     the ways to choose, best first
///   selects(rule, candidate)    the selection function: is it the kind that this rule looks for?
///   isFeasible(candidate)       the feasibility function: does the game allow it?
///   objective(rule, candidate)  the objective function: how good is it right now?
template <class Problem>
concept GreedyProblem = requires(const Problem& problem, const typename Problem::Rule& rule,
                                 const typename Problem::Candidate& candidate)
{
    { problem.candidates() } -> std::ranges::random_access_range;
    { problem.rules() } -> std::ranges::range;
    { problem.selects(rule, candidate) } -> std::same_as<bool>;
    { problem.isFeasible(candidate) } -> std::same_as<bool>;
    { problem.objective(rule, candidate) } -> std::same_as<int>;
};

// clang-format on

/// The hooks through which a greedy choice can be watched. These do nothing.
struct NoGreedyTracer {
    void tryRule() {}
    void passOver() {}
    void refuse() {}
    void score(int /*value*/) {}
};

/// The feasible candidate that one rule scores highest. A tie goes to the earlier one.
template <GreedyProblem Problem, class Tracer>
std::optional<std::size_t> bestByRule(const Problem& problem, const typename Problem::Rule& rule,
                                      Tracer& tracer)
{
    const auto& candidates = problem.candidates();
    std::optional<std::size_t> best;
    int bestScore = 0;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        // 1. Selection.
        if (!problem.selects(rule, candidates[index])) {
            tracer.passOver();
            continue;
        }
        // 2. Feasibility.
        if (!problem.isFeasible(candidates[index])) {
            tracer.refuse();
            continue;
        }
        // 3. Objective.
        const int score = problem.objective(rule, candidates[index]);
        tracer.score(score);
        if (!best || score > bestScore) {
            best = index;
            bestScore = score;
        }
    }
    return best;
}

/// The solution: the best candidate of the first rule that has any, as an index.
///
/// It never looks ahead and never goes back. That makes it quick, and is also how it can be wrong.
template <GreedyProblem Problem, class Tracer>
std::optional<std::size_t> chooseGreedily(const Problem& problem, Tracer& tracer)
{
    for (const typename Problem::Rule& rule : problem.rules()) {
        tracer.tryRule();
        if (const auto best = bestByRule(problem, rule, tracer))
            return best;
    }
    return std::nullopt;
}

} // namespace glasstable
