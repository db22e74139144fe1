#include "ai/study/debug/review.h"

#include "ai/any_game/expert.h"
#include "core/base/in_parallel.h"

#include <cmath>

namespace glasstable {
namespace {

constexpr double leastMistake = 0.02;
constexpr double leastSwing = 0.05;
constexpr std::size_t mostTurningPoints = 3;

struct Candidate {
    bool isMistake = false;
    double size = 0;
    int ply = 0;
    TurningPoint point;
};

Text swingInWords(const Judgement& before, const Judgement& now, const Setup& setup)
{
    return (now.chance > before.chanceLeft()
                ? Text("Between moves %1 and %2, luck and the others' play raised %3's chance "
                       "from %4 to %5.")
                : Text("Between moves %1 and %2, luck and the others' play cut %3's chance from "
                       "%4 to %5."))
        .arg(before.ply)
        .arg(now.ply)
        .arg(setup.seatName(now.seat))
        .arg(Number::percent(before.chanceLeft().value()))
        .arg(Number::percent(now.chance.value()));
}

} // namespace

bool Judgement::isMistake() const
{
    return loss >= leastMistake && sureLoss() > 0;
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

Text Judgement::inWords(const Setup& setup) const
{
    Text verdict = Text("The expert chooses %1, but the two are too close to call: %2.");
    if (!chance)
        verdict = Text("No choice is better than another here.");
    else if (moves.played == moves.best)
        verdict = Text("So does the expert. The chance of winning is %3.");
    else if (isMistake())
        verdict = Text("With %1 the chance of winning was %3. Now it is %4, a loss of %2.");
    else if (loss == 0 && margin == 0)
        verdict = Text("The expert chooses %1, with the same chance of winning: %3.");
    else if (sureLoss() > 0)
        verdict = Text("The expert's %1 is a shade better, by %2.");
    else if (loss + margin < 0)
        verdict = Text("That beats the expert's %1, by %2.");
    return Text::sentences({Text("Move %1: %2 chose %3.")
                                .arg(ply)
                                .arg(setup.seatName(seat))
                                .arg(setup.game().describe(moves.played)),
                            verdict.arg(setup.game().describe(moves.best))
                                .arg(lossInWords())
                                .arg(Number::percent(chance.value_or(0)))
                                .arg(Number::percent(chanceLeft().value_or(0))),
                            remark});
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
    const GameEntry& entry = *timeline.setup().entry;
    const TimelineNode& made = timeline[node];
    const Situation situation = timeline.situation(made.parent.value(), made.mover);
    AgentSpec expert = entry.agent(expertName);
    if (!expert.type->parameters.empty())
        expert.parameters.set("effort", std::to_string(effort));

    const Job quiet{.stop = job.stop, .isOneOfMany = job.isOneOfMany};
    const MovePair moves{expert.create()->decide(situation, quiet).move, made.move};
    return {entry.appraise(situation, moves, effort, quiet), node, made.ply, made.mover, moves};
}

std::vector<Judgement> judgeAll(const Timeline& timeline, std::span<const NodeId> nodes, int effort,
                                const Job& job)
{
    std::vector<Judgement> judged(nodes.size());
    inParallel(static_cast<int>(nodes.size()), job.threads,
               [&](int index) { judged[index] = judge(timeline, nodes[index], effort, job); });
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
        // A swing that a mistake in between explains would only tell of that again.
        const bool isExplained =
            before && std::any_of(before + 1, &now, std::mem_fn(&Judgement::isMistake));
        Judgement brief = now;
        brief.remark = {};
        if (now.isMistake())
            candidates.push_back({true, now.sureLoss(), now.ply, {now.node, brief.inWords(setup)}});
        else if (swing >= leastSwing && !isExplained)
            candidates.push_back(
                {false, swing, now.ply, {now.node, swingInWords(*before, now, setup)}});
    }
    std::ranges::stable_sort(candidates, std::greater(), [](const Candidate& each) {
        return std::pair(each.isMistake, each.size);
    });
    candidates.resize(std::min(candidates.size(), mostTurningPoints));
    std::ranges::sort(candidates, {}, &Candidate::ply);
    std::vector<TurningPoint> points(candidates.size());
    std::ranges::transform(candidates, points.begin(), &Candidate::point);
    return points;
}

} // namespace glasstable
