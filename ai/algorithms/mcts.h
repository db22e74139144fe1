#pragma once

#include "core/base/rng.h"
#include "core/match/job.h"
#include "core/match/seat.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace glasstable {

// clang-format off
/// A game as one seat knows it. Any number may play, with chance and with secrets.
///
///   sample(rng)           a state that fits what the seat knows
///   moves(state, list)    none once the search should stop
///   rewards(state)        there, what it is worth to each seat, from 0 to 1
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
    /// How strongly a move that has been tried little is favoured.
    double exploration = 0.7;
};

/// A move, and how it has fared for its mover. The root is node 0, and has no move.
template <class Move>
struct MctsNode {
    Move move = {};
    Seat mover = 0;
    std::vector<int> children = {};
    int visits = 0;
    /// How often the move was legal when its parent was visited. That depends on the sample.
    int chances = 0;
    double total = 0;
    double squares = 0;

    double mean() const { return visits == 0 ? 0 : total / visits; }
    /// UCB1 (Auer, Cesa-Bianchi and Fischer, 2002): the mean, plus the benefit of the doubt.
    double upperBound(double exploration) const
    {
        return mean() + exploration * std::sqrt(std::log(chances) / visits);
    }
};

/// The hooks through which the search can be watched. These do nothing.
struct NoMctsTracer {
    void sampled(const auto& /*state*/) {}
    void simulated(const auto& /*tree*/, const std::vector<int>& /*path*/, int /*moves*/,
                   const std::vector<double>& /*rewards*/)
    {
    }
    void backedUp(const auto& /*tree*/, const std::vector<int>& /*path*/) {}
};

/// Information-set Monte Carlo tree search, with a single observer (Cowling, Powley and Whitehouse,
/// 2012). Every playout has a sample of its own, and all of them share one tree.
template <SampledGame Problem, class Tracer>
class Mcts {
public:
    using State = typename Problem::State;
    using Node = MctsNode<typename Problem::Move>;

    Mcts(const Problem& problem, const MctsSettings& settings, Rng& rng, Tracer& tracer)
        : m_problem(problem), m_settings(settings), m_rng(rng), m_tracer(tracer)
    {
    }

    /// Returns the node of the move to make. The root has at least one move.
    int run(const Job& job)
    {
        for (int playout = 0; playout < m_settings.playouts; ++playout) {
            State state = m_problem.sample(m_rng);
            m_tracer.sampled(state);

            // 1. Selection, and 2. expansion: down the tree until a move is new to it.
            std::vector<int> path{0};
            for (bool isNew = false; !isNew && hasMoves(state);) {
                path.push_back(selectOrExpand(path.back(), m_problem.mover(state)));
                isNew = m_tree[path.back()].visits == 0;
                play(state, m_tree[path.back()].move, job);
            }

            // 3. Simulation: on to the end, at random.
            int length = 0;
            for (; hasMoves(state); ++length)
                play(state, m_moves[m_rng.below(m_moves.size())], job);
            const std::vector<double> rewards = m_problem.rewards(state);
            m_tracer.simulated(m_tree, path, length, rewards);

            // 4. Backpropagation: each move is credited with its own mover's result.
            for (const int id : path) {
                Node& node = m_tree[id];
                ++node.visits;
                node.total += rewards[node.mover];
                node.squares += rewards[node.mover] * rewards[node.mover];
            }
            m_tracer.backedUp(m_tree, path);
        }

        // A high mean may be luck, but many visits have been earned.
        return std::ranges::max(m_tree.front().children, {}, [this](int id) {
            return std::pair(m_tree[id].visits, m_tree[id].mean());
        });
    }

    const std::vector<Node>& tree() const { return m_tree; }
    std::uint64_t movesPlayed() const { return m_movesPlayed; }

private:
    /// Leaves them in `m_moves`.
    bool hasMoves(const State& state)
    {
        m_problem.moves(state, m_moves);
        return m_moves.size() > 0;
    }

    void play(State& state, const typename Problem::Move& move, const Job& job)
    {
        m_problem.apply(state, move, m_rng);
        job.checkpoint(++m_movesPlayed);
    }

    /// Among `m_moves`: one that has not been tried here, or else the one with the highest bound.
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
            ++m_tree[*child].chances;
            if (const double bound = m_tree[*child].upperBound(m_settings.exploration);
                bound > bestBound) {
                best = *child;
                bestBound = bound;
            }
        }
        if (m_untried.empty())
            return best;

        m_tree.push_back(
            {.move = m_untried[m_rng.below(m_untried.size())], .mover = mover, .chances = 1});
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
