#include "core/kartu100/dealer.h"
#include "core/kartu100/rules.h"
#include "core/kartu100/turn.h"

namespace glasstable::kartu100 {
namespace {

bool isPlayable(const View& view, PlayingCard card)
{
    MoveList ways;
    view.addWaysToPlay(card, ways);
    return std::ranges::any_of(ways, [&view](const Move& way) { return view.fits(way); });
}

/// Whether the next thing that happens depends on a hidden hand: its owner leaves if it is stuck.
bool mayTurnOutStuck(const View& view)
{
    return !view.config.cover && view.playersLeft() > 1 && !view.hands[view.toMove][0].isKnown();
}

/// Splits an outcome by how many of the following players are stuck. Their hands come from `pool`.
void addWithStuckPlayers(ChanceOutcomes<View>& outcomes, ChanceOutcome<View> outcome,
                         const Pile& pool)
{
    const auto playable = static_cast<int>(std::ranges::count_if(
        pool, [&](PlayingCard card) { return isPlayable(outcome.view, card); }));
    auto poolSize = static_cast<int>(pool.size());
    while (outcome.probability > 0 && mayTurnOutStuck(outcome.view)) {
        const Seat next = outcome.view.toMove;
        const auto hand = static_cast<int>(outcome.view.hands[next].size());
        const double stuck = chanceOfNone(playable, hand, poolSize);
        if (stuck < 1)
            addOutcome(outcomes, {outcome.probability * (1 - stuck), outcome.view, outcome.name});
        outcome = {outcome.probability * stuck, afterGettingStuck(outcome.view),
                   Text::sentences({outcome.name, KartuRules::describe(WentOut{next, true})})};
        poolSize -= hand;
    }
    if (outcome.probability > 0)
        addOutcome(outcomes, outcome);
}

} // namespace

Pile drawableAfter(const View& view, PlayingCard card)
{
    if (view.drawPileSize() > 0)
        return unseenCards(view);
    Pile rebuilt = view.played;
    rebuilt.append(card);
    return rebuilt;
}

double chanceOfNone(int wanted, int hand, int pool)
{
    double chance = 1;
    for (int dealt = 0; dealt < hand; ++dealt)
        chance *= static_cast<double>(std::max(0, pool - wanted - dealt)) / (pool - dealt);
    return chance;
}

ChanceOutcomes<View> KartuRules::outcomes(const View& view, const Move& move)
{
    if (move.isCover)
        return {{1, afterMove(view, move, {})}};

    // The mover does not see which card a joker takes, so only the draw is listed.
    const Pile drawable = drawableAfter(view, move.card);
    ChanceOutcomes<View> all;
    for (const PlayingCard drawn : drawable) {
        Pile inOtherHands = unseenCards(view);
        if (view.drawPileSize() > 0)
            inOtherHands.remove(drawn);
        addWithStuckPlayers(all,
                            {1.0 / static_cast<double>(drawable.size()),
                             afterMove(view, move, {drawn}),
                             describe(HandChanged{view.toMove, HandChanged::How::Drew, drawn})},
                            inOtherHands);
    }
    return all;
}

} // namespace glasstable::kartu100
