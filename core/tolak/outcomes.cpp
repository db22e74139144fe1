#include "core/base/input_error.h"
#include "core/tolak/rules.h"

namespace glasstable::tolak {
namespace {

/// The values that the view has not placed in any box, lowest first.
Values unplacedValues(const View& view)
{
    Values values = view.closedAfter(0);
    for (const Money value : view.contents)
        values.remove(value);
    return values;
}

/// Makes a move after putting the unplaced values into the unknown boxes, in increasing order.
State stateAfter(const View& view, const Move& move, Chance chance, EventLog<Event> events)
{
    State state{view};
    const Values unplaced = unplacedValues(view);
    std::size_t next = 0;
    for (Money& value : state.contents)
        value = value == 0 ? unplaced[next++] : value;
    TolakRules::apply(state, move, chance, events);
    return state;
}

/// The boxes whose values a move brings into play: one that it opens, and the held ones if it ends
/// the game.
std::vector<Box> boxesShownBy(const View& view, const Move& move)
{
    std::vector<Box> boxes;
    if (move.kind == Move::Kind::Open)
        boxes.push_back(static_cast<Box>(move.number));
    const State after = stateAfter(view, move, Chance(Seed{0}), nullptr);
    for (const Contestant& contestant : after.contestants) {
        if (contestant.box && after.phase == Phase::Over)
            boxes.push_back(*contestant.box);
    }
    return boxes;
}

/// Lists the equally likely ways to put unplaced values into some boxes.
std::vector<View> waysToFill(const View& view, const std::vector<Box>& boxes)
{
    std::vector<View> ways{view};
    for (const Box box : boxes) {
        std::vector<View> longer;
        for (const View& way : ways) {
            for (const Money value : unplacedValues(way))
                longer.emplace_back(way).contents[box] = value;
        }
        ways = std::move(longer);
    }
    return ways;
}

/// Lists the equally likely numbers that a move may draw. In Pesta the house draws its n.
std::vector<Chance> drawsOf(const View& view, const Move& move)
{
    if (view.config.mode != Mode::Pesta || move.kind != Move::Kind::Open
        || !endsRound(view.closedCount() - 1))
        return {Chance(Seed{0})};
    std::vector<Chance> draws;
    draws.reserve(offerChoices);
    for (std::uint32_t n = 0; n < offerChoices; ++n)
        draws.emplace_back(ChanceResults{n});
    return draws;
}

} // namespace

ChanceOutcomes<View> TolakRules::outcomes(const View& view, const Move& move)
{
    if (view.awaitsSecondAnswer()) {
        throw InputError(Text("The outcomes of this answer cannot be listed, because they depend "
                              "on the other contestant's secret answer."));
    }
    const std::vector<View> ways = waysToFill(view, boxesShownBy(view, move));
    const std::vector<Chance> draws = drawsOf(view, move);
    const double probability = 1.0 / static_cast<double>(ways.size() * draws.size());
    const Observers mover = Observers::of(view.toMove);
    ChanceOutcomes<View> all;
    for (const View& way : ways) {
        for (const Chance& draw : draws) {
            std::vector<Event> events;
            const State after = stateAfter(way, move, draw, &events);
            std::vector<Text> story(events.size());
            std::ranges::transform(events, story.begin(), [mover](const Event& event) {
                return describe(seen(event, mover));
            });
            addOutcome(all, {probability, TolakRules::view(after, mover), Text::sentences(story)});
        }
    }
    return all;
}

} // namespace glasstable::tolak
