#pragma once

#include "ai/trace/tree/tree_trace.h"
#include "core/triad/rules.h"

namespace glasstable::triad {

MoveName nameOf(const Config& config, const Move& move);

/// Triple Triad as a search problem. A position is worth MAX's cards minus MIN's.
class Problem {
public:
    using Position = State;
    using Move = triad::Move;

    Problem(const Config& config, Seat max) : m_config(config), m_max(max) {}

    /// A rematch is dealt by chance, so the search stops at a full board.
    static bool isOver(const State& state) { return state.board.isFull(); }
    bool isMaxToMove(const State& state) const { return state.toMove == m_max; }
    int evaluate(const State& state) const { return TriadRules::standing(state, m_max); }
    static MoveList moves(const State& state);
    static State after(State state, const Move& move);

    // For traces.
    MoveName name(const Move& move) const { return nameOf(m_config, move); }
    void describe(const State& root, TreeTrace& tree) const;

private:
    Config m_config;
    Seat m_max;
};

/// The same problem with the cells tried in a random order, so that ties between equally good moves
/// do not always go to the top left.
class ShuffledProblem : public Problem {
public:
    ShuffledProblem(const Config& config, Seat max, Seed seed);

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
