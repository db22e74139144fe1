#include "ai/evaluation/debug/coaching.h"

#include "core/base/in_parallel.h"
#include "core/match/rules.h"

#include <algorithm>
#include <functional>
#include <tuple>

namespace glasstable {
namespace {

Text forcedResultPhrase(double result)
{
    if (result == 0.5)
        return Text("a draw");
    return result > 0.5 ? Text("a win") : Text("a loss");
}

/// Finds the opponent's best answer to a move, if nothing is hidden. Of equally good answers it
/// takes the one that causes the most events, because a player can see what that one does.
std::string bestReply(const Timeline& timeline, const Judgement& judged, const std::string& move,
                      const Job& job)
{
    const auto valueMoves = timeline.setup().entry->analysis.valueMoves;
    const AnyState& state = *timeline[timeline[judged.node].parent.value()].state;
    if (!valueMoves
        || !state.view(Observers::of(judged.seat))->equals(*state.view(Observers::all())))
        return {};
    Chance unused(0);
    const StatePtr after = state.after(move, unused).state;
    if (after->actor().value_or(judged.seat) == judged.seat
        || after->legalMoves().front() == dealMove)
        return {};
    const MoveValues values = valueMoves(*after->view(Observers::all()), {.stop = job.stop});
    return std::ranges::max_element(
               values, {},
               [&](const auto& reply) {
                   return std::pair(reply.second, after->after(reply.first, unused).events.size());
               })
        ->first;
}

CoachedMove explained(const Timeline& timeline, const Judgement& judged, const Job& job)
{
    const NodeId position = timeline[judged.node].parent.value();
    const auto describeEffect = timeline.setup().entry->analysis.coach.describeEffect;
    const auto explain = [&](const std::string& move) {
        ExplainedMove words{.name = nameForPlayer(timeline, position, move),
                            .reply = bestReply(timeline, judged, move, job)};
        if (describeEffect)
            words.effect =
                describeEffect(timeline.observation(position, judged.seat), move, words.reply);
        return words;
    };
    return {judged, explain(judged.moves.played), explain(judged.moves.best)};
}

/// Judges by the chance of winning and, if that shows no mistake, by the game's points.
Judgement judgeForPlayer(const Timeline& timeline, NodeId node, const Job& job)
{
    Judgement byChance = judge(timeline, node, defaultEffort, job);
    const Analysis& analysis = timeline.setup().entry->analysis;
    if (byChance.isMistake() || !analysis.coach.appraisePoints)
        return byChance;

    const Observation seen = timeline.observation(timeline[node].parent.value(), byChance.seat);
    const Job quiet{.stop = job.stop, .isOneOfMany = job.isOneOfMany};
    const MovePair moves{analysis.coach.bestForPoints(seen, defaultEffort, quiet),
                         byChance.moves.played};
    if (moves.best == moves.played)
        return byChance;
    const Judgement byPoints{analysis.coach.appraisePoints(seen, moves, defaultEffort, quiet), node,
                             byChance.ply, byChance.seat, moves};
    if (!byPoints.isMistake())
        return byChance;
    // It is no mistake to risk points for a better chance of winning.
    const Appraisal risk = analysis.appraise(seen, moves, defaultEffort, quiet);
    return risk.loss + risk.margin < 0 ? byChance : byPoints;
}

std::optional<Judgement> closestCallIn(std::vector<Judgement> judged)
{
    std::erase_if(judged,
                  [](const Judgement& each) { return each.moves.played == each.moves.best; });
    if (judged.empty())
        return std::nullopt;
    // Of two moves that lose no chance, the one that the game remarks on cost something else.
    return std::ranges::max(judged, {}, [](const Judgement& each) {
        return std::tuple(each.loss, !each.remark.isEmpty(), each.ply);
    });
}

Text closeComparison(const Judgement& judged)
{
    const double best = judged.chance.value_or(0);
    if (judged.measure == Appraisal::Measure::ForcedResult)
        return Text("With best play, this move and yours both lead to %1.")
            .arg(forcedResultPhrase(best));
    return Text("The expert puts your chances at %1 after this move, and at %2 after yours. That "
                "is too close to call yours a mistake.")
        .arg(Number::percent(best, 1))
        .arg(Number::percent(std::max(best - judged.loss, 0.0), 1));
}

Text clearComparison(const Judgement& judged)
{
    const double best = judged.chance.value_or(0);
    const double left = best - judged.loss;
    if (judged.measure == Appraisal::Measure::Points)
        return Text("The expert played both moves out many times. On average, this move costs you "
                    "%1 points, and yours costs %2.")
            .arg(Number{-best, 1})
            .arg(Number{-left, 1});
    if (judged.measure == Appraisal::Measure::ForcedResult)
        return Text("With best play, this move leads to %1, but yours leads to %2.")
            .arg(forcedResultPhrase(best))
            .arg(forcedResultPhrase(left));
    return (judged.margin == 0
                ? Text(
                    "With best play, your chances are %1 after this move, and only %2 after yours.")
                : Text("The expert played both moves out many times, and puts your chances at %1 "
                       "after this move, but only %2 after yours."))
        .arg(Number::percent(best))
        .arg(Number::percent(std::max(left, 0.0)));
}

} // namespace

Text CoachedMove::consequence() const
{
    const double left = chanceLeft().value_or(0);
    Text result = Text("That lowers your chances from %1 to %2.")
                      .arg(Number::percent(chance.value_or(0)))
                      .arg(Number::percent(std::max(left, 0.0)));
    if (!isMistake())
        result = measure == Measure::ForcedResult ? remark : Text();
    else if (measure == Measure::Points)
        result = Text("On average, that costs you %1 more points than the best move.")
                     .arg(Number{loss, 1});
    else if (measure == Measure::ForcedResult)
        result = Text("With best play, that leads to %1.").arg(forcedResultPhrase(left));
    return Text::sentences({played.effect, result});
}

Text CoachedMove::comparison() const
{
    // Where the results are certain, the two answers say more than the remark does.
    const bool isRemarkSaid =
        measure == Measure::ForcedResult && (!isMistake() || !played.reply.empty());
    const bool hasSameEffect = best.effect.english() == played.effect.english();
    return Text::sentences({hasSameEffect ? Text() : best.effect, isRemarkSaid ? Text() : remark,
                            isMistake() ? clearComparison(*this) : closeComparison(*this)});
}

Text nameForPlayer(const Timeline& timeline, NodeId position, const std::string& move)
{
    const auto nameMove = timeline.setup().entry->analysis.coach.nameMove;
    const Seat mover = timeline[position].state->actor().value();
    const Text name = nameMove ? nameMove(timeline.observation(position, mover), move) : Text();
    return name.isEmpty() ? timeline.setup().describe(move) : name;
}

std::vector<NodeId> choicesOf(const Timeline& timeline, std::span<const Seat> seats)
{
    std::vector<NodeId> choices = choicesOf(timeline);
    // A person's move that is marked as forced was made by the clock.
    std::erase_if(choices, [&](NodeId id) {
        return timeline[id].chooser.forced || std::ranges::count(seats, timeline[id].mover) == 0;
    });
    return choices;
}

Coaching findMistakes(const Timeline& timeline, std::span<const NodeId> choices, const Job& job)
{
    std::vector<Judgement> judged(choices.size());
    inParallel(choices.size(), job.threads, [&](std::size_t index) {
        if (job.stop.stop_requested())
            throw Cancelled();
        judged[index] = judgeForPlayer(timeline, choices[index], job);
        if (job.progress)
            job.progress(1);
    });
    std::erase_if(judged, [](const Judgement& each) { return !each.chance; });

    Coaching coaching{.judgedCount = static_cast<int>(judged.size())};
    coaching.wasLostFromStart = !judged.empty() && judged.front().chance == 0
                                && judged.front().measure == Appraisal::Measure::ForcedResult;
    if (std::ranges::none_of(judged, &Judgement::isMistake)) {
        if (const std::optional<Judgement> closest = closestCallIn(judged))
            coaching.closestCall = explained(timeline, *closest, job);
        return coaching;
    }
    std::erase_if(judged, [](const Judgement& each) { return !each.isMistake(); });
    coaching.mistakeCount = static_cast<int>(judged.size());
    std::ranges::stable_sort(judged, std::greater(), [](const Judgement& each) {
        return std::pair(each.measure != Appraisal::Measure::Points, each.sureLoss());
    });
    judged.resize(std::min(judged.size(), maxCoachedMistakes));
    std::ranges::sort(judged, {}, &Judgement::ply);
    for (const Judgement& mistake : judged)
        coaching.mistakes.push_back(explained(timeline, mistake, job));
    return coaching;
}

CoachedMove judgeTry(const Timeline& timeline, const Judgement& mistake, const std::string& move,
                     const Job& job)
{
    const Observation observation =
        timeline.observation(timeline[mistake.node].parent.value(), mistake.seat);
    const MovePair moves{mistake.moves.best, move};
    const Analysis& analysis = timeline.setup().entry->analysis;
    const auto appraise = mistake.measure == Appraisal::Measure::Points
                              ? analysis.coach.appraisePoints
                              : analysis.appraise;
    const Appraisal appraisal = appraise(observation, moves, defaultEffort, {.stop = job.stop});
    return explained(timeline, {appraisal, mistake.node, mistake.ply, mistake.seat, moves}, job);
}

bool corrects(const Judgement& attempt, const Judgement& mistake)
{
    if (!mistake.isMistake())
        return !attempt.isMistake();
    // A wide margin of error must not let a move pass that seems nearly as bad as the mistake.
    return !attempt.isMistake() && (attempt.margin == 0 || attempt.loss < mistake.loss / 2);
}

} // namespace glasstable
