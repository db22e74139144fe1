#include "ai/any_game/expert.h"

#include "ai/any_game/elimination_narration.h"
#include "ai/trace/mcts/mcts_narrator.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

namespace glasstable {

namespace {

MctsTrace::Step snapshotOf(const SuccessiveElimination& elimination, std::size_t candidates)
{
    MctsTrace::Step step;
    for (int candidate = 0; candidate < static_cast<int>(candidates); ++candidate) {
        double total = 0;
        double squares = 0;
        for (const int score : elimination.scoresOf(candidate)) {
            const double reward = static_cast<double>(score) / Playout::win;
            total += reward;
            squares += reward * reward;
        }
        const auto visits = static_cast<int>(elimination.scoresOf(candidate).size());
        step.tallies.push_back(MctsTrace::Tally::of(visits, total, squares));
        step.tallies.back().isDropped = elimination.dropOf(candidate).has_value();
        step.playouts += visits;
    }
    return step;
}

} // namespace

Decision recordElimination(SuccessiveElimination& elimination, const PlayCandidates& play,
                           const std::shared_ptr<MctsTrace>& trace, const Job& job)
{
    trace->isElimination = true;
    trace->chosen = elimination.run(
        play, job, [&] { trace->steps.push_back(snapshotOf(elimination, trace->moves.size())); });
    trace->steps.back().phase = MctsTrace::Phase::Result;
    narrateElimination(elimination, *trace);
    return {trace->bestMove(), MctsNarrator(*trace).summary(), elimination.cost(), {trace}};
}

void recordSamples(const SuccessiveElimination& elimination, const PlayCandidates& play,
                   LineOfPlay& line, MctsTrace& trace)
{
    for (int move = 0; move < std::ssize(trace.moves); ++move) {
        const std::vector<int>& scores = elimination.scoresOf(move);
        for (int deal = 0; deal < std::min(std::ssize(trace.deals), std::ssize(scores)); ++deal) {
            Rng rng = elimination.generatorOf(deal);
            const int score = play(rng, {move}).front().score;
            assert(score == scores[deal]);
            trace.samples[move].push_back(
                {std::exchange(line, {}), static_cast<double>(score) / Playout::win});
        }
    }
}

Appraisal comparePlayouts(const PlayCandidates& play, const MovePair& moves, std::uint64_t budget,
                          Seed seed, const Job& job)
{
    constexpr int minSamples = 40;
    constexpr int maxSamples = 4000;
    // An elimination numbers its generators from 0, and never gets this far.
    constexpr std::uint64_t firstStream = std::uint64_t{1} << 40U;
    const bool isBest = moves.best == moves.played;
    const std::vector<int> candidates = isBest ? std::vector{0} : std::vector{0, 1};

    double total = 0;
    double gaps = 0;
    double squaredGaps = 0;
    int samples = 0;
    for (std::uint64_t cost = isBest ? budget * 3 / 4 : 0;
         samples < minSamples || (cost < budget && samples < maxSamples); ++samples) {
        if (job.stop.stop_requested())
            throw Cancelled();
        Rng rng(seed, firstStream + samples);
        const std::vector<Playout> playouts = play(rng, candidates);
        const double gap = playouts.front().score - playouts.back().score;
        total += playouts.front().score;
        gaps += gap;
        squaredGaps += gap * gap;
        for (const Playout& playout : playouts)
            cost += playout.cost + 1;
    }

    const double scale = static_cast<double>(samples) * Playout::win;
    if (isBest)
        return {total / scale};
    // The margin is never 0, because a rare difference may not have appeared in this sample.
    const double spread = std::sqrt(std::max(0.0, squaredGaps - gaps * gaps / samples));
    return {total / scale, gaps / scale, 1.96 * spread / scale + 1.0 / samples};
}

} // namespace glasstable
