#pragma once

#include "ai/any_game/seat_problem.h"
#include "ai/trace/mcts/mcts_narrator.h"
#include "ai/trace/mcts/mcts_recorder.h"
#include "core/match/catalog.h"

#include <cassert>

namespace glasstable {

/// Plays any game by Monte Carlo tree search, using nothing but the game's rules.
template <Rules R>
class MctsAgent final : public Agent {
public:
    explicit MctsAgent(const Options& parameters)
        : m_settings{parameters.number("playouts"), parameters.number("exploration") / 100.0}
    {
    }

    Decision decide(const Observation& observation, const Job& job) override
    {
        assert(!observation.moves.empty());
        if (observation.moves.front() == dealMove)
            return forcedDecision(observation.moves.front());
        if (job.tracing) {
            const auto [trace, nodes] = record(observation, m_settings, std::nullopt, job);
            return {trace->bestMove(), MctsNarrator(*trace).summary(), nodes, {trace}};
        }
        const SeatProblem<R> problem(observation);
        Rng rng(observation.seed);
        NoMctsTracer none;
        Mcts search(problem, m_settings, rng, none);
        const int best = search.run(job);
        return {R::format(search.tree()[best].move), {}, search.movesPlayed()};
    }

private:
    struct Recording {
        std::shared_ptr<const MctsTrace> trace;
        std::uint64_t nodes = 0;
    };

    /// The search depends only on these arguments, so a replay is the very same run.
    static Recording record(const Observation& observation, const MctsSettings& settings,
                            std::optional<int> wantedPlayout, const Job& job)
    {
        const SeatProblem<R> problem(observation);
        std::vector<typename R::Move> moves;
        moves.reserve(observation.moves.size());
        for (const std::string& move : observation.moves)
            moves.push_back(R::parse(move));
        const auto trace = problem.startTrace(Text("Tree search"), moves);
        trace->verdict = Text(
            "The most visited move is played, because a high mean over a few visits may be luck.");
        trace->method = Text("The playouts are random, so a mean is not a true chance of winning.");
        trace->replay = [observation, settings](int playout, const Job& later) {
            return record(observation, settings, playout, later).trace;
        };

        Rng rng(observation.seed);
        MctsRecorder recorder(problem, settings, moves, *trace, wantedPlayout);
        Mcts search(problem, settings, rng, recorder);
        const int best = search.run(job);
        recorder.finish(search.tree(), best);
        return {trace, search.movesPlayed()};
    }

    MctsSettings m_settings;
};

/// `playouts` is the default of that parameter. A game whose playouts are long should pass fewer.
template <Rules R>
AgentType mctsAgent(int playouts = MctsSettings().playouts)
{
    return {"mcts",
            Text("Monte Carlo"),
            Text("Monte Carlo tree search: grows a tree from random playouts, each on a sampled "
                 "deal (a determinization). It knows only the rules."),
            {{"playouts", Text("Playouts"),
              Text("How many games the agent plays out before each of its moves."), playouts, 1,
              1'000'000},
             {"exploration", Text("Exploration %"),
              Text("How strongly the search favours moves that it has rarely tried. This is the "
                   "constant of UCB1, in percent."),
              70, 0, 1000}},
            [](const Options& options) { return std::make_unique<MctsAgent<R>>(options); }};
}

} // namespace glasstable
