#include "ai/any_game/search_parameters.h"
#include "ai/trace/table/table_trace.h"
#include "ai/trace/tree/search_run.h"
#include "ai/triad/agents.h"
#include "ai/triad/problem.h"

#include <algorithm>
#include <iterator>

namespace glasstable::triad {
namespace {

/// The agents `minimax` and `alphabeta`. With hidden cards, they search a few determinizations, and
/// each search votes for a move.
class SearchAgent final : public Agent {
public:
    SearchAgent(const Options& parameters, bool pruning)
        : m_settings(searchSettingsFrom(parameters, pruning)),
          m_evaluation(
              std::make_shared<const WeightedEvaluation>(evaluationFeatures(), parameters)),
          m_samples(parameters.number("samples")),
          m_shuffles(parameters.choice("order") == "random")
    {
        m_settings.depth = parameters.number("depth");
    }

    Decision decide(const Observation& observation, const Job& job) override
    {
        const View& view = observation.view->as<View>();
        if (view.awaitsRematch())
            return forcedDecision(observation.moves.front());

        const Determinizations samples(view, m_samples, observation.seed);
        const Searches searches = searchEach(samples, observation, job);
        const auto votes = std::make_shared<TableTrace>(countVotes(view.config, searches.picks));
        const TableTrace::Row& winner = votes->rows.front();
        Decision decision{winner.move.notation, {}, searches.nodes};
        if (!job.tracing)
            return decision;

        decision.traces.assign(searches.trees.begin(), searches.trees.end());
        if (searches.picks.size() == 1) {
            decision.reason = searches.reason;
            return decision;
        }
        decision.reason = Text("Plays %1: it is best in %2 of %3 sampled deals.")
                              .arg(winner.move.phrase)
                              .arg(winner.score)
                              .arg(searches.picks.size());
        votes->heading = {Text("Votes"), positionOf(samples.states.front()), true};
        decision.traces.push_back(votes);
        return decision;
    }

    Traces analyse(const Observation& observation, const Job& job) override
    {
        const View& view = observation.view->as<View>();
        if (view.board.isFull())
            return {};
        if (!observation.moves.empty())
            return decide(observation, job).traces;
        const Searches searches =
            searchEach(Determinizations(view, m_samples, observation.seed), observation, job);
        return {searches.trees.begin(), searches.trees.end()};
    }

private:
    /// One pick and one tree for each determinization. A single determinization has a tree for each
    /// iteration of iterative deepening. An untraced job records no trees.
    struct Searches {
        std::vector<Move> picks;
        std::vector<std::shared_ptr<TreeTrace>> trees;
        std::uint64_t nodes = 0;
        Text reason;
    };

    Searches searchEach(const Determinizations& samples, const Observation& observation,
                        const Job& job) const
    {
        const Problem problem(samples.states.front().config, observation.seat, m_evaluation);
        SearchSettings settings = m_settings;
        settings.seed = observation.seed;
        if (m_shuffles)
            return search(ShuffledProblem(problem, observation.seed), samples, settings, job);
        return search(problem, samples, settings, job);
    }

    static Searches search(const SearchProblem auto& problem, const Determinizations& samples,
                           const SearchSettings& settings, const Job& job)
    {
        Searches searches;
        for (const State& state : samples.states) {
            SearchRun<Move> run = runSearch(problem, state, settings, job);
            searches.picks.push_back(run.move);
            searches.nodes += run.nodes;
            if (!job.tracing)
                continue;
            if (samples.states.size() == 1)
                searches.reason = run.reason();
            else
                run.trees.erase(run.trees.begin(), run.trees.end() - 1);
            for (const auto& tree : run.trees) {
                tree->heading.isSampled = samples.isSampled;
                if (samples.isSampled && run.trees.size() == 1)
                    tree->heading.title = Text("Sample %1").arg(searches.picks.size());
                searches.trees.push_back(tree);
            }
        }
        return searches;
    }

    static TableTrace countVotes(const Config& config, const std::vector<Move>& picks)
    {
        TableTrace votes;
        votes.scoreTitle = Text("Votes");
        votes.listsOnlyWinners = true;
        votes.explanation = Text("The other hand is hidden, so each search uses one sampled deal "
                                 "and votes for its best move. A tie goes to the earlier sample.");
        for (auto pick = picks.begin(); pick != picks.end(); ++pick) {
            if (std::ranges::find(picks, *pick) != pick)
                continue;
            const auto count = static_cast<double>(std::ranges::count(picks, *pick));
            votes.rows.push_back({nameOf(config, *pick), Number{count},
                                  Text("First found in sample %1").arg(pick - picks.begin() + 1)});
        }
        votes.rank();
        return votes;
    }

    SearchSettings m_settings;
    std::shared_ptr<const WeightedEvaluation> m_evaluation;
    int m_samples;
    bool m_shuffles;
};

std::vector<OptionSpec> searchParameters()
{
    std::vector<OptionSpec> specs{
        {"depth", Text("Depth"), Text("How many moves to look ahead."), 3, 1, cellCount},
        {.name = "order",
         .title = Text("Order"),
         .help = Text(
             "Which moves to try first: cell by cell, by how many cards they flip, with the cells "
             "in a random order, or by their true values, which a real search cannot know."),
         .defaultValue = std::string("natural"),
         .choices = {{"natural", Text("Natural")},
                     {"best", Text("Most flips first")},
                     {"worst", Text("Fewest flips first")},
                     {"random", Text("Random")},
                     {"optimal", Text("Optimal")},
                     {"pessimal", Text("Pessimal")}}},
        samplesParameter()};
    std::ranges::move(searchSwitches(), std::back_inserter(specs));
    std::ranges::move(WeightedEvaluation::parameters(evaluationFeatures()),
                      std::back_inserter(specs));
    return specs;
}

} // namespace

AgentType minimaxAgent()
{
    return {"minimax", Text("Minimax"),
            Text("Tries every line of play to a fixed depth, and counts the cards there."),
            searchParameters(),
            [](const Options& options) { return std::make_unique<SearchAgent>(options, false); }};
}

AgentType alphaBetaAgent()
{
    return {"alphabeta", Text("Alpha-beta"),
            Text("Finds minimax's move, but skips the lines that cannot change it."),
            searchParameters(),
            [](const Options& options) { return std::make_unique<SearchAgent>(options, true); }};
}

} // namespace glasstable::triad
