#include "ai/evaluation/debug/review.h"

#include "core/base/in_parallel.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <functional>
#include <utility>

namespace glasstable {
namespace {

constexpr double minMistakeLoss = 0.02;
constexpr double minMistakePoints = 0.3;
constexpr double minSwing = 0.05;
constexpr std::size_t maxTurningPoints = 3;

struct Candidate {
    bool isMistake = false;
    double size = 0;
    int ply = 0;
    TurningPoint point;
};

using Measure = Appraisal::Measure;

Measure sharedMeasure(Measure one, Measure other)
{
    return one == other ? one : Measure::ExpectedScore;
}

/// Writes a value for use in a sentence, such as "42%" or "a draw".
Text valuePhrase(double value, Measure measure)
{
    if (measure != Measure::ForcedResult)
        return Text("%1").arg(Number::percent(value));
    if (value == 0.5)
        return Text("a draw");
    return value > 0.5 ? Text("a win") : Text("a loss");
}

Text swingInWords(const Judgement& before, const Judgement& now, const Setup& setup)
{
    const Measure measure = sharedMeasure(before.measure, now.measure);
    Text swing = now.chance > before.chanceLeft()
                     ? Text("Between moves %1 and %2, luck and the other players' moves raised "
                            "%3's %6 from %4 to %5.")
                     : Text("Between moves %1 and %2, luck and the other players' moves lowered "
                            "%3's %6 from %4 to %5.");
    if (measure == Measure::ForcedResult)
        swing = Text("Between moves %1 and %2, %3's %6 changed from %4 to %5.");
    return swing.arg(before.ply)
        .arg(now.ply)
        .arg(setup.seatName(now.seat))
        .arg(valuePhrase(before.chanceLeft().value(), measure))
        .arg(valuePhrase(now.chance.value(), measure))
        .arg(measureName(measure));
}

} // namespace

bool Judgement::isMistake() const
{
    return loss >= (measure == Measure::Points ? minMistakePoints : minMistakeLoss)
           && sureLoss() > 0;
}

std::optional<double> Judgement::chanceLeft() const
{
    return chance ? std::optional(*chance - loss) : std::nullopt;
}

Text Judgement::lossInWords() const
{
    const int decimals = std::abs(loss) < 0.095 ? 1 : 0;
    return (margin == 0 ? Text("%1 points") : Text("%1 ± %2 points"))
        .arg(Number{100 * std::abs(loss), decimals})
        .arg(Number{100 * margin, decimals});
}

Text Judgement::lossHeadline() const
{
    if (measure != Measure::ForcedResult || loss == 0)
        return Text("Lost %1").arg(lossInWords());
    return Text("Turned %1 into %2")
        .arg(valuePhrase(chance.value(), measure))
        .arg(valuePhrase(chanceLeft().value(), measure));
}

Text Judgement::valueLeftInWords() const
{
    const std::optional<double> left = chanceLeft();
    if (!left)
        return {};
    return measure == Measure::ForcedResult ? resultName(*left)
                                            : Text("%1").arg(Number::percent(*left, 1));
}

Text Judgement::inWords(const Setup& setup) const
{
    Text verdict =
        Text("The expert chooses %1, but the two moves are too close to call: they differ by %2.");
    if (!chance)
        verdict = Text("No choice is better than another here.");
    else if (moves.played == moves.best)
        verdict = Text("The expert makes the same choice. The %5 is %3.");
    else if (isMistake() && measure == Measure::ForcedResult)
        verdict = Text("With the expert's choice, %1, the %5 was %3. Now it is %4.");
    else if (isMistake())
        verdict =
            Text("With the expert's choice, %1, the %5 was %3. Now it is %4, which is %2 less.");
    else if (loss == 0 && margin == 0)
        verdict = Text("The expert chooses %1, with the same %5: %3.");
    else if (sureLoss() > 0)
        verdict = Text("The expert's choice, %1, is slightly better, by %2.");
    else if (loss + margin < 0)
        verdict = Text("This move is better than the expert's choice, %1, by %2.");
    return Text::sentences({Text("Move %1: %2 chose %3.")
                                .arg(ply)
                                .arg(setup.seatName(seat))
                                .arg(setup.describe(moves.played)),
                            verdict.arg(setup.describe(moves.best))
                                .arg(lossInWords())
                                .arg(valuePhrase(chance.value_or(0), measure))
                                .arg(valuePhrase(chanceLeft().value_or(0), measure))
                                .arg(measureName(measure)),
                            remark});
}

Measure commonMeasure(std::span<const Judgement> judged)
{
    std::optional<Measure> common;
    for (const Judgement& each : judged) {
        if (each.chance)
            common = sharedMeasure(common.value_or(each.measure), each.measure);
    }
    return common.value_or(Measure::ExpectedScore);
}

Text measureName(Measure measure)
{
    return std::array{Text("expected score"), Text("chance of winning"),
                      Text("result with best play"), Text("expected points")}
        .at(static_cast<std::size_t>(measure));
}

Text resultName(double result)
{
    if (result == 0.5)
        return Text("draw");
    return result > 0.5 ? Text("win") : Text("loss");
}

std::vector<NodeId> choicesOf(const Timeline& timeline)
{
    std::vector<NodeId> choices = timeline.line();
    std::erase_if(choices, [&](NodeId id) {
        const auto parent = timeline[id].parent;
        return !parent || timeline[*parent].state->legalMoves().size() == 1;
    });
    return choices;
}

Judgement judge(const Timeline& timeline, NodeId node, int effort, const Job& job)
{
    assert(effort > 0);
    const GameEntry& entry = *timeline.setup().entry;
    const TimelineNode& made = timeline[node];
    const Observation observation = timeline.observation(made.parent.value(), made.mover);
    if (!entry.analysis.appraise)
        throw InputError(
            Text("Games of %1 cannot be reviewed, because it has no expert to value moves.")
                .arg(entry.info().title));
    AgentSpec expert = entry.strongestAgent();
    if (std::ranges::count(expert.type->parameters, "effort", &OptionSpec::name) > 0)
        expert.parameters.set("effort", std::to_string(effort));

    const Job untraced{.stop = job.stop, .isOneOfMany = job.isOneOfMany};
    const MovePair moves{expert.create()->decide(observation, untraced).move, made.move};
    return {entry.analysis.appraise(observation, moves, effort, untraced), node, made.ply,
            made.mover, moves};
}

std::vector<Judgement> judgeAll(const Timeline& timeline, std::span<const NodeId> nodes, int effort,
                                const Job& job)
{
    std::vector<Judgement> judged(nodes.size());
    inParallel(nodes.size(), job.threads, [&](std::size_t index) {
        judged[index] = judge(timeline, nodes[index], effort, job);
    });
    return judged;
}

std::vector<TurningPoint> turningPoints(const std::vector<Judgement>& judged, const Setup& setup)
{
    std::vector<Candidate> candidates;
    std::vector<const Judgement*> latest(setup.seats.size());
    for (const Judgement& now : judged) {
        if (!now.chance)
            continue;
        const Judgement* before = std::exchange(latest[now.seat], &now);
        const double swing = before ? std::abs(*now.chance - before->chanceLeft().value()) : 0;
        // Skip a swing that a mistake in between explains, because that mistake is listed itself.
        const bool isExplained =
            before && std::any_of(before + 1, &now, std::mem_fn(&Judgement::isMistake));
        Judgement brief = now;
        brief.remark = {};
        if (now.isMistake())
            candidates.push_back({true, now.sureLoss(), now.ply, {now.node, brief.inWords(setup)}});
        else if (swing >= minSwing && !isExplained)
            candidates.push_back(
                {false, swing, now.ply, {now.node, swingInWords(*before, now, setup)}});
    }
    std::ranges::stable_sort(candidates, std::greater(), [](const Candidate& each) {
        return std::pair(each.isMistake, each.size);
    });
    candidates.resize(std::min(candidates.size(), maxTurningPoints));
    std::ranges::sort(candidates, {}, &Candidate::ply);
    std::vector<TurningPoint> points(candidates.size());
    std::ranges::transform(candidates, points.begin(), &Candidate::point);
    return points;
}

} // namespace glasstable
