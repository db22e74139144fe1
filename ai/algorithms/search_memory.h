#pragma once

#include "ai/algorithms/alpha_beta.h"
#include "ai/algorithms/iterative_deepening.h"

// Connects alpha-beta to the transposition table and to iterative deepening.
namespace glasstable {

// clang-format off

/// A problem that can recognise a position, however it was reached.
template <class Problem>
concept KeyedProblem = SearchProblem<Problem>
    && requires(const Problem& problem, const typename Problem::Position& position)
{
    { problem.key(position) } -> std::same_as<PositionKey>;
};

// clang-format on

/// The counterpart of NoSearchMemory, for a search whose settings ask for a table or deepening.
template <KeyedProblem Problem, class Tracer>
class SearchMemory {
public:
    using Position = typename Problem::Position;
    using Move = typename Problem::Move;
    using Value = ValueOf<Problem>;

    SearchMemory(const Problem& problem, const SearchSettings& settings, Tracer& tracer,
                 Iteration<Move>& iteration)
        : m_problem(problem), m_settings(settings), m_tracer(tracer), m_iteration(iteration),
          m_table(settings)
    {
    }

    Value recallOr(const Position& position, int depthLeft, BasicWindow<Value> window,
                   const auto& search)
    {
        const bool isOver = m_problem.isOver(position);
        m_iteration.metDepthLimit = m_iteration.metDepthLimit || (depthLeft == 0 && !isOver);
        // Evaluating a leaf is as quick as looking it up.
        if (!m_settings.usesTable || depthLeft == 0 || isOver)
            return search();

        const PositionKey key = m_problem.key(position);
        if (const auto entry = m_table.find(key, depthLeft, window)) {
            m_tracer.recall(entry->node, entry->bound);
            return entry->value;
        }
        const Value value = search();
        m_table.store(key, depthLeft, window, value, m_tracer.currentNode());
        return value;
    }

    void noteBestMove(const Position& position, const Move& move)
    {
        // Without pruning, the order of the moves saves nothing.
        if (m_settings.deepens && m_settings.pruning
            && m_iteration.found.size() < maxRememberedPositions)
            m_iteration.found.insert_or_assign(m_problem.key(position), move);
    }

    void putEarlierBestFirst(const Position& position, auto& moves) const
    {
        if (!m_iteration.earlier || m_iteration.earlier->empty())
            return;
        const auto best = m_iteration.earlier->find(m_problem.key(position));
        if (best == m_iteration.earlier->end())
            return;
        if (const auto place = std::ranges::find(moves, best->second); place != moves.end())
            std::rotate(moves.begin(), place, place + 1);
    }

private:
    const Problem& m_problem;
    SearchSettings m_settings;
    Tracer& m_tracer;
    Iteration<Move>& m_iteration;
    TranspositionTable<Value> m_table;
};

/// Calls `use(search)` with the AlphaBeta that the settings need. A plain search has no memory, and
/// so pays nothing for it.
template <SearchProblem Problem, class Tracer>
auto withAlphaBeta(const Problem& problem, const SearchSettings& settings, const Job& job,
                   Tracer& tracer, Iteration<typename Problem::Move>& iteration, const auto& use)
{
    if constexpr (KeyedProblem<Problem>) {
        if (settings.usesTable || settings.deepens)
            return use(AlphaBeta(problem, settings, job, tracer,
                                 SearchMemory(problem, settings, tracer, iteration)));
    }
    return use(AlphaBeta(problem, settings, job, tracer));
}

/// Calls `search(settings, iteration)` once, or for each depth if the settings ask for deepening.
template <SearchProblem Problem>
SearchResult<typename Problem::Move, ValueOf<Problem>> forEachIteration(SearchSettings settings,
                                                                        const auto& search)
{
    using Move = typename Problem::Move;
    if (!settings.deepens) {
        Iteration<Move> only;
        return search(settings, only);
    }
    return deepenIteratively<Move, ValueOf<Problem>>(settings.depth,
                                                     [&](int depth, Iteration<Move>& iteration) {
                                                         settings.depth = depth;
                                                         return search(settings, iteration);
                                                     });
}

/// Searches with every option in `settings`, and records nothing.
template <SearchProblem Problem>
auto searchUntraced(const Problem& problem, const typename Problem::Position& root,
                    const SearchSettings& settings, const Job& job)
{
    return forEachIteration<Problem>(settings, [&](const SearchSettings& once, auto& iteration) {
        NoSearchTracer none;
        return withAlphaBeta(problem, once, job, none, iteration,
                             [&](auto search) { return search.run(root); });
    });
}

} // namespace glasstable
