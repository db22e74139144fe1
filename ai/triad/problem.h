#pragma once

#include "ai/algorithms/transposition_table.h"
#include "ai/trace/tree/tree_trace.h"
#include "ai/triad/evaluation.h"
#include "core/triad/rules.h"

namespace glasstable::triad {

MoveName nameOf(const Config& config, const Move& move);

/// Triple Triad as a search problem. Unless an evaluation has other weights, a position is worth
/// MAX's cards minus MIN's.
class Problem {
public:
    using Position = State;
    using Move = triad::Move;

    Problem(const Config& config, Seat max,
            std::shared_ptr<const WeightedEvaluation> evaluation = {});

    /// A rematch is dealt by chance, so the search stops at a full board.
    static bool isOver(const State& state) { return state.board.isFull(); }
    bool isMaxToMove(const State& state) const { return state.toMove == m_max; }
    int evaluate(const State& state) const
    {
        return m_isWeighted ? m_evaluation->evaluate(state, m_max)
                            : TriadRules::standing(state, m_max);
    }
    static MoveList moves(const State& state);
    static State after(State state, const Move& move);
    static PositionKey key(const State& state);

    // For traces.
    std::vector<EvaluationTerm> terms(const State& state) const;
    MoveName name(const Move& move) const { return nameOf(m_config, move); }
    void describe(const State& root, TreeTrace& tree) const;

private:
    Config m_config;
    Seat m_max;
    std::shared_ptr<const WeightedEvaluation> m_evaluation;
    bool m_isWeighted;
};

/// The same problem with the cells tried in a random order, so that ties between equally good moves
/// do not always go to the top left.
class ShuffledProblem : public Problem {
public:
    ShuffledProblem(const Problem& problem, Seed seed);

    MoveList moves(const State& state) const;

private:
    /// Each cell's place in the order.
    std::array<int, cellCount> m_places{};
};

/// A state as a trace's position.
std::shared_ptr<const Json> positionOf(const State& state);

/// The states to search for a view: the true state if nothing is hidden, and otherwise `count`
/// states with random hidden cards.
struct Determinizations {
    Determinizations(const View& view, int count, Seed seed);

    std::vector<State> states;
    bool isSampled = false;
};

} // namespace glasstable::triad
