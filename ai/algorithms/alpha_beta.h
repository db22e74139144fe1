#pragma once

#include "ai/algorithms/move_order.h"
#include "core/base/rng.h"
#include "core/match/job.h"

#include <algorithm>
#include <cassert>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace glasstable {

/// The hooks through which a search can be watched. These do nothing, and compile to nothing.
struct NoSearchTracer {
    void enter(bool /*isLeaf*/, bool /*isMax*/, const auto& /*window*/) {}
    void tryMove(const auto& /*move*/) {}
    void weigh(bool /*isNewBest*/, auto /*best*/, const auto& /*window*/) {}
    void prune(const auto& /*moves*/) {}
    void leave(auto /*value*/) {}
    // A transposition table calls these two.
    static int currentNode() { return 0; }
    void recall(int /*twin*/, ValueBound /*bound*/) {}
};

/// The hooks through which a search can remember positions. These remember nothing, and compile to
/// nothing. search_memory.h has the ones that do.
struct NoSearchMemory {
    static auto recallOr(const auto& /*position*/, int /*depthLeft*/, const auto& /*window*/,
                         const auto& search)
    {
        return search();
    }
    void noteBestMove(const auto& /*position*/, const auto& /*move*/) {}
    void putEarlierBestFirst(const auto& /*position*/, auto& /*moves*/) const {}
};

/// Minimax with alpha-beta pruning (Knuth and Moore, 1975), in the fail-soft form.
///
/// A value strictly inside the window is exact. One at or below alpha is only an upper bound, and
/// one at or above beta only a lower bound: the search stops as soon as it knows that a node does
/// not matter. With the full window, the root's value and move are always minimax's.
template <SearchProblem Problem, class Tracer, class Memory = NoSearchMemory>
class AlphaBeta {
public:
    using Position = typename Problem::Position;
    using Move = typename Problem::Move;
    using Value = ValueOf<Problem>;
    using Window = BasicWindow<Value>;

    AlphaBeta(const Problem& problem, SearchSettings settings, const Job& job, Tracer& tracer,
              Memory memory = {})
        : m_problem(problem), m_settings(settings), m_job(job), m_tracer(tracer),
          m_memory(std::move(memory))
    {
    }

    SearchResult<Move, Value> run(const Position& root, Window window = {})
    {
        assert(m_settings.depth >= 0);
        m_result = {};
        m_result.nodesByDepth.resize(m_settings.depth + 1);
        m_result.value = search(root, 0, window);
        std::erase(m_result.nodesByDepth, 0);
        return m_result;
    }

    /// Move ordering: the sooner a good move is tried, the sooner the window narrows and the more
    /// is pruned.
    auto orderedMoves(const Position& position, bool isMax, int depth = 0) const
    {
        auto moves = m_problem.moves(position);
        const MoveOrder order = m_settings.order;
        const bool isShuffled = m_settings.breaksTiesAtRandom && depth == 0;
        if (isShuffled) {
            Rng rng(m_settings.seed, 2); // Streams 0 and 1 are left to the agent.
            shuffle(moves, rng);
        }
        if (order == MoveOrder::Optimal || order == MoveOrder::Pessimal) {
            sortMoves(moves, isMax == (order == MoveOrder::Optimal), [&](const Move& move) {
                return exactValue(m_problem.after(position, move), m_settings.depth - depth - 1);
            });
        } else if (!isShuffled) {
            if (order != MoveOrder::Natural) {
                sortMoves(moves, isMax == (order == MoveOrder::BestFirst), [&](const Move& move) {
                    return m_problem.evaluate(m_problem.after(position, move));
                });
            }
            m_memory.putEarlierBestFirst(position, moves);
        }
        return moves;
    }

private:
    Value search(const Position& position, int depth, Window window)
    {
        const bool isLeaf = depth == m_settings.depth || m_problem.isOver(position);
        const bool isMax = m_problem.isMaxToMove(position);
        countNode(depth);
        m_tracer.enter(isLeaf, isMax, window);

        // 1. At the depth limit or the end of the game, use the evaluation function.
        const Value value = m_memory.recallOr(position, m_settings.depth - depth, window, [&] {
            return isLeaf ? m_problem.evaluate(position)
                          : searchMoves(position, depth, isMax, window);
        });
        m_tracer.leave(value);
        return value;
    }

    Value searchMoves(const Position& position, int depth, bool isMax, Window window)
    {
        const auto moves = orderedMoves(position, isMax, depth);
        assert(moves.size() > 0);
        Value best = isMax ? -unlimited<Value> : unlimited<Value>;
        for (std::size_t index = 0; index < moves.size(); ++index) {
            // 2. Find what the move is worth if both sides then play as well as they can.
            m_tracer.tryMove(moves[index]);
            const Value value = search(m_problem.after(position, moves[index]), depth + 1, window);

            // 3. Keep it if it is the best so far. A tie stays with the earlier move.
            const bool isNewBest = index == 0 || (isMax ? value > best : value < best);
            if (isNewBest) {
                best = value;
                m_memory.noteBestMove(position, moves[index]);
            }
            if (isNewBest && depth == 0)
                m_result.move = moves[index];

            // 4. The player to move can now guarantee `best`, so narrow the window. Plain minimax
            //    skips this step.
            if (m_settings.pruning && isMax)
                window.alpha = std::max(window.alpha, best);
            else if (m_settings.pruning)
                window.beta = std::min(window.beta, best);
            m_tracer.weigh(isNewBest, best, window);

            // 5. If the window has closed, the other side already has a choice higher up that is at
            //    least as good for it. The remaining moves cannot matter, so prune them.
            if (window.isClosed(m_settings.cutsOnEqual)) {
                m_tracer.prune(std::span(moves).subspan(index + 1));
                break;
            }
        }
        return best;
    }

    /// Finds a position's value by a separate search, which is neither traced nor counted.
    Value exactValue(const Position& position, int depthLeft) const
    {
        if (depthLeft == 0)
            return m_problem.evaluate(position);
        const Job uncounted{.stop = m_job.stop};
        uncounted.checkpoint(0);
        NoSearchTracer none;
        return AlphaBeta<Problem, NoSearchTracer>(m_problem, {.depth = depthLeft}, uncounted, none)
            .run(position)
            .value;
    }

    void countNode(int depth)
    {
        ++m_result.nodesByDepth[depth];
        m_job.checkpoint(++m_result.nodes);
    }

    const Problem& m_problem;
    SearchSettings m_settings;
    const Job& m_job;
    Tracer& m_tracer;
    Memory m_memory;
    SearchResult<Move, Value> m_result;
};

} // namespace glasstable
