#pragma once

#include "ai/algorithms/successive_elimination.h"
#include "ai/any_game/seat_problem.h"
#include "ai/trace/mcts/mcts_trace.h"
#include "core/match/catalog.h"

// The expert that the games share. It chooses by successive elimination over playouts, and a game
// supplies a playout model: an object, made for one decision, that has these members.
//
//   GameRules          the game's rules
//   settings(effort)   the budget and the prior
//   candidates()       the moves worth playing out, with the rule-of-thumb move first
//   playoutsOf(moves)  a PlayCandidates for those moves, which may refer to the model
//   determinize(rng)   the state that those playouts start from, given the same generator
//   method()           how the playouts work, in words for the inspector
//   name(move)         optional: a better name for a move than the rules give
//
// If the playouts are sequences of moves, `playoutsOf` also takes a pointer to a LineOfPlay, to
// which they then append their moves.
namespace glasstable {

/// Runs the elimination, and records its rounds and their narration in `trace`, which already has
/// its heading and its moves.
Decision recordElimination(SuccessiveElimination& elimination, const PlayCandidates& play,
                           const std::shared_ptr<MctsTrace>& trace, const Job& job);

/// Repeats the first playouts of each move of a finished elimination, one for each of the trace's
/// deals, and stores them in the trace. `play` must append its moves to `line`.
void recordSamples(const SuccessiveElimination& elimination, const PlayCandidates& play,
                   LineOfPlay& line, MctsTrace& trace);

/// Compares the best move, which is candidate 0 of `play`, with the move played, which is
/// candidate 1. It draws new determinizations, because the best move may have been lucky in those
/// that it was chosen on.
Appraisal comparePlayouts(const PlayCandidates& play, const MovePair& moves, std::uint64_t budget,
                          Seed seed, const Job& job);

/// Collects `playOut(candidate)` for each candidate.
template <class PlayOut>
std::vector<Playout> playEach(const std::vector<int>& candidates, PlayOut playOut)
{
    std::vector<Playout> playouts;
    playouts.reserve(candidates.size());
    for (const int candidate : candidates)
        playouts.push_back(playOut(candidate));
    return playouts;
}

template <class Model, class R = typename Model::GameRules>
Decision decideByPlayouts(const Model& model, const Observation& observation, int effort,
                          const Job& job)
{
    const std::vector<typename R::Move>& moves = model.candidates();
    const PlayCandidates play = model.playoutsOf(moves);
    SuccessiveElimination elimination(static_cast<int>(moves.size()), model.settings(effort),
                                      observation.seed);
    if (!job.tracing) {
        const int chosen = elimination.run(play, job);
        return {R::format(moves[chosen]), {}, elimination.cost()};
    }

    const auto trace = SeatProblem<R>(observation).startTrace(Text("Playouts"), moves);
    if constexpr (requires { model.name(moves.front()); }) {
        for (std::size_t index = 0; index < moves.size(); ++index)
            trace->moves[index] = model.name(moves[index]);
    }
    trace->method = model.method();
    constexpr int dealsShown = 4;
    for (int deal = 0; trace->heading.isSampled && deal < dealsShown; ++deal) {
        Rng rng = elimination.generatorOf(deal);
        trace->deals.push_back(SeatProblem<R>::headingOf(model.determinize(rng)));
    }
    Decision decision = recordElimination(elimination, play, trace, job);
    LineOfPlay line;
    if constexpr (requires { model.playoutsOf(moves, &line); })
        recordSamples(elimination, model.playoutsOf(moves, &line), line, *trace);
    return decision;
}

template <class Model, class R = typename Model::GameRules>
Appraisal appraiseByPlayouts(const Model& model, const Observation& observation,
                             const MovePair& moves, int effort, const Job& job)
{
    return comparePlayouts(model.playoutsOf({R::parse(moves.best), R::parse(moves.played)}), moves,
                           model.settings(effort).budget, observation.seed, job);
}

/// The whole expert, for a game whose playout model needs only the observation.
template <class Model>
class PlayoutExpert final : public Agent {
public:
    explicit PlayoutExpert(int effort) : m_effort(effort) {}

    Decision decide(const Observation& observation, const Job& job) override
    {
        if (observation.moves.front() == dealMove)
            return forcedDecision(observation.moves.front());
        return decideByPlayouts(Model(observation), observation, m_effort, job);
    }

private:
    int m_effort;
};

/// `Expert` is constructed from the effort. One unit is about a millisecond of one core, but the
/// budget is counted in nodes, so the expert makes the same move on every computer.
template <class Expert>
AgentType expertAgentOf(Text help)
{
    return {
        "expert",
        Text("Expert"),
        std::move(help),
        {{"effort", Text("Effort"),
          Text("How hard the expert thinks: roughly the milliseconds that one processor core "
               "spends on a move."),
          50, 1, 100'000}},
        [](const Options& options) { return std::make_unique<Expert>(options.number("effort")); }};
}

} // namespace glasstable
