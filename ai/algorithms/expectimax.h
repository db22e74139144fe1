#pragma once

#include "ai/algorithms/search_problem.h"
#include "core/match/job.h"

#include <cassert>
#include <cmath>

namespace glasstable {

// clang-format off

/// A game in which MAX, MIN and chance may act in any order. At a chance node, `moves` lists the
/// possible outcomes, and their probabilities add up to 1. A position that is not over must have at
/// least one move.
template <class Problem>
concept ChanceProblem = requires(const Problem& problem, const typename Problem::Position& position,
                                 const typename Problem::Move& move)
{
    { problem.isOver(position) } -> std::same_as<bool>;
    { problem.moverAt(position) } -> std::same_as<Mover>;
    { problem.moves(position)[0] } -> std::convertible_to<typename Problem::Move>;
    { problem.probability(position, move) } -> std::same_as<double>;
    { problem.after(position, move) } -> std::same_as<typename Problem::Position>;
    { problem.evaluate(position) } -> std::convertible_to<double>;
};

// clang-format on

/// The hooks through which expectimax can be watched. These do nothing, and compile to nothing.
struct NoExpectimaxTracer {
    void enter(bool /*isLeaf*/, Mover /*mover*/) {}
    void tryMove(const auto& /*move*/) {}
    void weigh(bool /*isNewBest*/, double /*best*/) {}
    void addOutcome(double /*probability*/, double /*sum*/) {}
    void leave(double /*value*/) {}
};

/// One term of an expected value. An impossible outcome adds nothing, even if it is infinite.
inline double expectedPart(double probability, double value)
{
    return probability > 0 ? probability * value : 0;
}

/// Whether two values differ by no more than the rounding errors of a sum.
inline bool areNearlyEqual(double one, double other)
{
    const double scale = std::fmax(1, std::fmin(std::abs(one), std::abs(other)));
    return one == other || (std::isfinite(scale) && std::abs(one - other) <= 1e-12 * scale);
}

/// Expectimax (Michie, 1966), which Russell and Norvig call expectiminimax if there are MIN nodes.
/// It is minimax with one more kind of node: a chance node is worth the average of its outcomes,
/// weighted by their probabilities.
template <ChanceProblem Problem, class Tracer>
class Expectimax {
public:
    using Position = typename Problem::Position;
    using Move = typename Problem::Move;

    /// Every level counts towards `depthLimit`, whether a player or chance acts there.
    Expectimax(const Problem& problem, int depthLimit, const Job& job, Tracer& tracer)
        : m_problem(problem), m_depthLimit(depthLimit), m_job(job), m_tracer(tracer)
    {
    }

    SearchResult<Move, double> run(const Position& root)
    {
        assert(m_depthLimit >= 0);
        m_result = {};
        m_result.nodesByDepth.resize(m_depthLimit + 1);
        m_result.value = search(root, 0);
        std::erase(m_result.nodesByDepth, 0);
        return m_result;
    }

private:
    double search(const Position& position, int depth)
    {
        const bool isLeaf = depth == m_depthLimit || m_problem.isOver(position);
        const Mover mover = isLeaf ? Mover::Max : m_problem.moverAt(position);
        ++m_result.nodesByDepth[depth];
        m_job.checkpoint(++m_result.nodes);
        m_tracer.enter(isLeaf, mover);

        double value = 0;
        if (isLeaf)
            value = m_problem.evaluate(position);
        else if (mover == Mover::Chance)
            value = expectedValue(position, depth);
        else
            value = bestValue(position, depth, mover == Mover::Max);
        m_tracer.leave(value);
        return value;
    }

    /// Nobody chooses at a chance node, so every outcome counts, in proportion to its probability.
    double expectedValue(const Position& position, int depth)
    {
        double sum = 0;
        for (const Move& outcome : m_problem.moves(position)) {
            m_tracer.tryMove(outcome);
            const double probability = m_problem.probability(position, outcome);
            sum += expectedPart(probability, search(m_problem.after(position, outcome), depth + 1));
            m_tracer.addOutcome(probability, sum);
        }
        return sum;
    }

    /// A player takes the best move, as in minimax. A tie stays with the earlier move.
    double bestValue(const Position& position, int depth, bool isMax)
    {
        double best = 0;
        bool isFirst = true;
        for (const Move& move : m_problem.moves(position)) {
            m_tracer.tryMove(move);
            const double value = search(m_problem.after(position, move), depth + 1);
            const bool isBetter = isMax ? value > best : value < best;
            const bool isNewBest = isFirst || (isBetter && !areNearlyEqual(value, best));
            if (isNewBest)
                best = value;
            if (isNewBest && depth == 0)
                m_result.move = move;
            isFirst = false;
            m_tracer.weigh(isNewBest, best);
        }
        assert(!isFirst);
        return best;
    }

    const Problem& m_problem;
    int m_depthLimit;
    const Job& m_job;
    Tracer& m_tracer;
    SearchResult<Move, double> m_result;
};

} // namespace glasstable
