#pragma once

#include "core/base/rng.h"
#include "core/match/job.h"
#include "core/match/seat.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>
#include <vector>

namespace glasstable {

// clang-format off
/// A game as one seat knows it. Any number may play, with chance and with secrets.
///
///   sample(rng)           a determinization: a whole state that fits what the seat knows
///   moves(state, list)    the legal moves, or none where a playout should stop
///   rewards(state)        what the end of a playout is worth to each seat, from 0 to 1
template <class Problem>
concept SampledGame = requires(const Problem& problem, typename Problem::State& state,
                               const typename Problem::Move& move,
                               typename Problem::MoveList& moves, Rng& rng)
{
    { problem.sample(rng) } -> std::same_as<typename Problem::State>;
    { problem.mover(state) } -> std::same_as<Seat>;
    problem.moves(state, moves);
    problem.apply(state, move, rng);
    { problem.rewards(state) } -> std::same_as<std::vector<double>>;
};
// clang-format on

struct MctsSettings {
    int playouts = 1000;
    /// The constant c in UCB1. A larger one favours the moves that have been tried least.
    double exploration = 0.7;
};

/// UCB1's bonus for a move that has had few visits: c × √(ln N / n), where the move has n visits
/// and its parent has N.
inline double explorationBonus(double c, double lnN, int n)
{
    return c * std::sqrt(lnN / n);
}

/// A move and its results, from the point of view of the player who makes it. The root is node 0,
/// and has no move.
template <class Move>
struct MctsNode {
    Move move = {};
    Seat mover = 0;
    std::vector<int> children = {};
    int visits = 0;
    /// The availability count: in how many visits to the parent this move was legal, from the visit
    /// that added this node on. It takes the place of the parent's visit count, because the legal
    /// moves differ between determinizations.
    int availability = 0;
    /// The sum of the rewards, and the sum of their squares.
    double total = 0;
    double squares = 0;

    double mean() const { return visits == 0 ? 0 : total / visits; }
    double explorationTerm(double c) const
    {
        return explorationBonus(c, std::log(availability), visits);
    }
    /// UCB1 (Auer, Cesa-Bianchi and Fischer, 2002). The mean exploits what is known, and the second
    /// term explores.
    double upperBound(double c) const { return mean() + explorationTerm(c); }
};

/// The hooks through which the search can be watched. These do nothing.
struct NoMctsTracer {
    void sampled(const auto& /*state*/) {}
    void compared(int /*parent*/, int /*child*/) {}
    void playedAtRandom(const auto& /*state*/, const auto& /*move*/) {}
    void simulated(const auto& /*tree*/, const std::vector<int>& /*path*/,
                   const std::vector<double>& /*rewards*/)
    {
    }
    void backedUp(const auto& /*tree*/, const std::vector<int>& /*path*/) {}
};

/// Information set Monte Carlo tree search, with a single observer (Cowling, Powley and Whitehouse,
/// 2012). Every playout has its own determinization, and all of them share one tree. In a game
/// without hidden cards or chance, this is UCT (Kocsis and Szepesvári, 2006), except that a move's
/// availability count leaves out the parent's visits before the move was first tried.
template <SampledGame Problem, class Tracer>
class Mcts {
public:
    using State = typename Problem::State;
    using Node = MctsNode<typename Problem::Move>;

    Mcts(const Problem& problem, const MctsSettings& settings, Rng& rng, Tracer& tracer)
        : m_problem(problem), m_settings(settings), m_rng(rng), m_tracer(tracer)
    {
    }

    /// Returns the node of the move to make. The root must have at least one legal move.
    int run(const Job& job)
    {
        for (int playout = 0; playout < m_settings.playouts; ++playout) {
            // Each playout starts from a new determinization of what the seat knows.
            State state = m_problem.sample(m_rng);
            m_tracer.sampled(state);

            const std::vector<int> path = descend(state, job); // 1. Selection, 2. Expansion
            simulate(state, job);                              // 3. Simulation
            const std::vector<double> rewards = m_problem.rewards(state);
            m_tracer.simulated(m_tree, path, rewards);
            backUp(path, rewards); // 4. Backpropagation
            m_tracer.backedUp(m_tree, path);
        }

        // Choose the most visited move. A high mean over a few visits may be luck.
        assert(!m_tree.front().children.empty());
        return std::ranges::max(m_tree.front().children, {}, [this](int id) {
            return std::pair(m_tree[id].visits, m_tree[id].mean());
        });
    }

    const std::vector<Node>& tree() const { return m_tree; }
    std::uint64_t movesPlayed() const { return m_movesPlayed; }

private:
    /// 1 and 2. Walks down the tree until it has added a node or the game has ended, and returns
    /// the nodes that it passed.
    std::vector<int> descend(State& state, const Job& job)
    {
        std::vector<int> path{0};
        for (bool isNew = false; !isNew && findMoves(state);) {
            path.push_back(selectOrExpand(path.back(), m_problem.mover(state)));
            isNew = m_tree[path.back()].visits == 0;
            play(state, m_tree[path.back()].move, job);
        }
        return path;
    }

    /// 3. Plays random moves to the end.
    void simulate(State& state, const Job& job)
    {
        while (findMoves(state)) {
            const auto& move = m_moves[m_rng.below(m_moves.size())];
            m_tracer.playedAtRandom(state, move);
            play(state, move, job);
        }
    }

    /// 4. Credits each move on the path with the reward of the player who made it.
    void backUp(const std::vector<int>& path, const std::vector<double>& rewards)
    {
        for (const int id : path) {
            Node& node = m_tree[id];
            const double reward = rewards[node.mover];
            assert(reward >= 0 && reward <= 1);
            ++node.visits;
            node.total += reward;
            node.squares += reward * reward;
        }
    }

    /// Fills `m_moves` with the moves that are legal in this determinization, and returns whether
    /// there are any.
    bool findMoves(const State& state)
    {
        m_problem.moves(state, m_moves);
        return m_moves.size() > 0;
    }

    void play(State& state, const typename Problem::Move& move, const Job& job)
    {
        m_problem.apply(state, move, m_rng);
        job.checkpoint(++m_movesPlayed);
    }

    /// Adds a child for a random move of `m_moves` that has not been tried here. If all have been
    /// tried, returns the child with the highest upper bound.
    int selectOrExpand(int parent, Seat mover)
    {
        m_untried.clear();
        int best = 0;
        double bestBound = -1;
        for (const auto& move : m_moves) {
            const auto child = std::ranges::find_if(m_tree[parent].children, [&](int id) {
                return m_tree[id].mover == mover && m_tree[id].move == move;
            });
            if (child == m_tree[parent].children.end()) {
                m_untried.push_back(move);
                continue;
            }
            ++m_tree[*child].availability;
            m_tracer.compared(parent, *child);
            if (const double bound = m_tree[*child].upperBound(m_settings.exploration);
                bound > bestBound) {
                best = *child;
                bestBound = bound;
            }
        }
        if (m_untried.empty())
            return best;

        m_tree.push_back(
            {.move = m_untried[m_rng.below(m_untried.size())], .mover = mover, .availability = 1});
        m_tree[parent].children.push_back(static_cast<int>(m_tree.size()) - 1);
        return m_tree[parent].children.back();
    }

    const Problem& m_problem;
    MctsSettings m_settings;
    Rng& m_rng;
    Tracer& m_tracer;
    std::vector<Node> m_tree{Node()};
    typename Problem::MoveList m_moves;
    std::vector<typename Problem::Move> m_untried;
    std::uint64_t m_movesPlayed = 0;
};

} // namespace glasstable
