#pragma once

#include "ai/any_game/search_parameters.h"
#include "ai/trace/tree/search_run.h"
#include "core/match/catalog.h"
#include "core/match/rules.h"

#include <nlohmann/json.hpp>

#include <cstring>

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
    /// Further terms that a user may weigh into the value of an unfinished position.
    std::vector<EvaluationFeature<typename R::State>> features = {};

    int plainValue(const typename R::State& state, Seat max) const
    {
        if (evaluate)
            return evaluate(state, max);
        return R::actor(state) ? 0 : static_cast<int>(R::outcome(state).seats[max].result) - 1;
    }

    /// The plain value as a feature, followed by `features`. Empty if the game lists none.
    std::vector<EvaluationFeature<typename R::State>> allFeatures() const
    {
        auto all = features;
        for (auto& feature : all) {
            feature.measure = [measure = feature.measure](const auto& state, Seat max) {
                return R::actor(state) ? measure(state, max) : 0;
            };
        }
        if (!all.empty()) {
            all.insert(all.begin(), {"result", Text("Result"),
                                     Text("What a win is worth. Set this weight high enough that a "
                                          "win outweighs the other features."),
                                     std::bind_front(&SearchOptions::plainValue, *this), 1});
        }
        return all;
    }
};

/// Presents a game's rules as a SearchProblem, in which one seat is MAX.
template <Rules R>
class RulesProblem {
public:
    using Position = typename R::State;
    using Move = typename R::Move;

    using Evaluation = WeightedFeatures<Position>;

    RulesProblem(const SearchOptions<R>& options, Seat max,
                 std::shared_ptr<const Evaluation> evaluation = {})
        : m_options(options), m_max(max), m_evaluation(std::move(evaluation)),
          m_isWeighted(m_evaluation && !m_evaluation->hasDefaultWeights())
    {
    }

    static bool isOver(const Position& state) { return !R::actor(state); }
    bool isMaxToMove(const Position& state) const { return R::actor(state) == m_max; }

    int evaluate(const Position& state) const
    {
        return m_isWeighted ? m_evaluation->evaluate(state, m_max)
                            : m_options.plainValue(state, m_max);
    }

    static PositionKey key(const Position& state)
    {
        return std::hash<std::string>()(R::toJson(R::view(state, Observers::all())).dump());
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

    std::vector<EvaluationTerm> terms(const Position& state) const
    {
        return m_evaluation ? m_evaluation->terms(state, m_max) : std::vector<EvaluationTerm>();
    }

    void describe(const Position& root, TreeTrace& tree) const
    {
        const std::vector<Text>& names = R::info().seatNames;
        tree.heading = {Text("Search tree"),
                        std::make_shared<const Json>(R::toJson(R::view(root, Observers::all())))};
        tree.max = {m_max, names[m_max]};
        tree.min = {1 - m_max, names[1 - m_max]};
        const Text meaning = m_options.evaluate || m_isWeighted
                                 ? Text("how good the position is for %1")
                                 : Text("+1 if %1 wins, and −1 if %2 wins");
        tree.valueMeaning = meaning.arg(tree.max.name).arg(tree.min.name);
        countMinimaxNodes(root, tree);
    }

private:
    /// Counts the nodes that plain minimax would visit, if that is quick. It goes level by level,
    /// and expands each position once, however many lines of play lead to it.
    static void countMinimaxNodes(const Position& root, TreeTrace& tree)
    {
        constexpr std::size_t maxPositions = 100'000;
        struct Reached {
            Position state;
            std::uint64_t lines = 0;
        };
        // The keys are the states' bytes. Equal states that differ in padding are expanded twice.
        std::unordered_map<std::string, Reached> level{{{}, {root, 1}}};
        std::vector<std::uint64_t> counts{1};
        while (std::ssize(counts) <= tree.settings.depth) {
            std::unordered_map<std::string, Reached> below;
            std::uint64_t count = 0;
            for (const auto& [unused, from] : level) {
                for (const Move& move : moves(from.state)) {
                    const Position state = after(from.state, move);
                    std::string bytes(sizeof state, '\0');
                    std::memcpy(bytes.data(), &state, sizeof state);
                    below.try_emplace(std::move(bytes), Reached{state}).first->second.lines +=
                        from.lines;
                    count += from.lines;
                }
                if (below.size() > maxPositions)
                    return;
            }
            if (below.empty())
                break;
            counts.push_back(count);
            level = std::move(below);
        }
        tree.minimaxByDepth = counts;
        tree.reachesEnd = std::ranges::all_of(
            level, [](const auto& entry) { return isOver(entry.second.state); });
    }

    SearchOptions<R> m_options;
    Seat m_max;
    std::shared_ptr<const Evaluation> m_evaluation;
    bool m_isWeighted;
};

template <Rules R>
class TreeSearchAgent final : public Agent {
public:
    TreeSearchAgent(const SearchOptions<R>& options, const Options& parameters, bool pruning)
        : m_options(options), m_settings(searchSettingsFrom(parameters, pruning)),
          m_evaluation(std::make_shared<const Evaluation>(options.allFeatures(), parameters))
    {
        m_settings.depth = parameters.number("depth");
    }

    Decision decide(const Observation& observation, const Job& job) override
    {
        Rng unused(0); // Nothing is hidden, so the sample is the true state.
        const auto root = R::sample(observation.view->as<typename R::View>(), unused);
        const RulesProblem<R> problem(m_options, observation.seat, m_evaluation);
        SearchSettings settings = m_settings;
        settings.seed = observation.seed;
        const auto run = runSearch(problem, root, settings, job);
        return {R::format(run.move),
                job.tracing ? run.reason() : Text(),
                run.nodes,
                {run.trees.begin(), run.trees.end()}};
    }

private:
    using Evaluation = WeightedFeatures<typename R::State>;

    SearchOptions<R> m_options;
    SearchSettings m_settings;
    std::shared_ptr<const Evaluation> m_evaluation;
};

template <Rules R>
AgentType treeSearchAgent(const SearchOptions<R>& options, bool pruning)
{
    std::vector<OptionSpec> specs{{"depth", Text("Depth"), Text("How many moves to look ahead."),
                                   options.defaultDepth, 1, options.maxDepth},
                                  orderParameter()};
    std::ranges::move(searchSwitches(), std::back_inserter(specs));
    std::ranges::move(WeightedFeatures<typename R::State>::parameters(options.allFeatures()),
                      std::back_inserter(specs));
    return {pruning ? "alphabeta" : "minimax", pruning ? Text("Alpha-beta") : Text("Minimax"),
            pruning ? Text("Finds minimax's move, but skips the lines that cannot change it.")
                    : Text("Tries every line of play to a fixed depth, and assumes that both sides "
                           "play their best."),
            specs, [options, pruning](const Options& parameters) {
                return std::make_unique<TreeSearchAgent<R>>(options, parameters, pruning);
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
