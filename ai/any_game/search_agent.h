#pragma once

#include "ai/trace/tree/tree_narrator.h"
#include "ai/trace/tree/tree_recorder.h"
#include "core/match/catalog.h"
#include "core/match/rules.h"

#include <nlohmann/json.hpp>

// Minimax and alpha-beta for any game of two seats that has no chance and no hidden information.
namespace glasstable {

template <Rules R>
struct SearchOptions {
    /// How many moves the search looks ahead, unless the user sets its `depth`.
    int defaultDepth = 1;
    int maxDepth = 1;
    /// Values any position, finished or not, for the seat `max`. Without this function a win is
    /// worth +1, a loss -1, and every other position 0.
    int (*evaluate)(const typename R::State& state, Seat max) = nullptr;
};

/// Presents a game's rules as a SearchProblem, in which one seat is MAX.
template <Rules R>
class RulesProblem {
public:
    using Position = typename R::State;
    using Move = typename R::Move;

    RulesProblem(const SearchOptions<R>& options, Seat max) : m_options(options), m_max(max) {}

    static bool isOver(const Position& state) { return !R::actor(state); }
    bool isMaxToMove(const Position& state) const { return R::actor(state) == m_max; }

    int evaluate(const Position& state) const
    {
        if (m_options.evaluate)
            return m_options.evaluate(state, m_max);
        return isOver(state) ? static_cast<int>(R::outcome(state).seats[m_max].result) - 1 : 0;
    }

    static typename R::MoveList moves(const Position& state)
    {
        typename R::MoveList list;
        R::legal(state, list);
        return list;
    }

    static Position after(Position state, const Move& move)
    {
        Chance unused(0);
        R::apply(state, move, unused, nullptr);
        return state;
    }

    // The remaining functions describe a search for its trace.
    static MoveName name(const Move& move)
    {
        return {R::format(move), R::format(move), R::describe(move)};
    }

    void describe(const Position& root, TreeTrace& tree) const
    {
        const std::vector<Text>& names = R::info().seatNames;
        tree.heading = {Text("Search tree"),
                        std::make_shared<const Json>(R::toJson(R::view(root, Observers::all())))};
        tree.max = {m_max, names[m_max]};
        tree.min = {1 - m_max, names[1 - m_max]};
        const Text meaning = m_options.evaluate ? Text("how good the position is for %1")
                                                : Text("+1 if %1 wins, and −1 if %2 wins");
        tree.valueMeaning = meaning.arg(tree.max.name).arg(tree.min.name);

        // The inspector compares the search with plain minimax, if that tree is quick to count.
        int budget = 1'000'000;
        tree.minimaxByDepth.assign(tree.settings.depth + 1, 0);
        tree.reachesEnd = countNodes(root, tree.minimaxByDepth, budget);
        std::erase_if(tree.minimaxByDepth, [&](auto count) { return count == 0 || budget < 0; });
    }

private:
    /// Adds a subtree's nodes to `counts`, which has an item for each level that is left. Returns
    /// whether every line reached the end of the game.
    static bool countNodes(const Position& state, std::span<std::uint64_t> counts, int& budget)
    {
        if (counts.empty() || --budget < 0)
            return false;
        ++counts.front();
        bool reachesEnd = true;
        for (const Move& move : moves(state))
            reachesEnd = countNodes(after(state, move), counts.subspan(1), budget) && reachesEnd;
        return reachesEnd;
    }

    SearchOptions<R> m_options;
    Seat m_max;
};

template <Rules R>
class TreeSearchAgent final : public Agent {
public:
    TreeSearchAgent(const SearchOptions<R>& options, SearchSettings settings)
        : m_options(options), m_settings(settings)
    {
    }

    Decision decide(const Observation& observation, const Job& job) override
    {
        Rng unused(0); // Nothing is hidden, so the sample is the true state.
        const auto root = R::sample(observation.view->as<typename R::View>(), unused);
        const RulesProblem<R> problem(m_options, observation.seat);
        if (!job.tracing) {
            NoSearchTracer none;
            const auto result = AlphaBeta(problem, m_settings, job, none).run(root);
            return {R::format(result.move.value()), {}, result.nodes};
        }
        const auto tree = std::make_shared<TreeTrace>();
        const auto result = recordSearch(problem, root, m_settings, {}, job, *tree);
        return {
            R::format(result.move.value()), TreeNarrator(*tree).headline(), result.nodes, {tree}};
    }

private:
    SearchOptions<R> m_options;
    SearchSettings m_settings;
};

template <Rules R>
AgentType treeSearchAgent(const SearchOptions<R>& options, bool pruning)
{
    return {pruning ? "alphabeta" : "minimax",
            pruning ? Text("Alpha-beta") : Text("Minimax"),
            pruning ? Text("Finds minimax's move, but skips the lines that cannot change it.")
                    : Text("Tries every line of play to a fixed depth, and assumes that both sides "
                           "play their best."),
            {{"depth", Text("Depth"), Text("How many moves to look ahead."), options.defaultDepth,
              1, options.maxDepth}},
            [options, pruning](const Options& parameters) {
                return std::make_unique<TreeSearchAgent<R>>(
                    options, SearchSettings{parameters.number("depth"), pruning});
            }};
}

template <Rules R>
AgentType minimaxAgent(const SearchOptions<R>& options)
{
    return treeSearchAgent(options, false);
}

template <Rules R>
AgentType alphaBetaAgent(const SearchOptions<R>& options)
{
    return treeSearchAgent(options, true);
}

} // namespace glasstable
