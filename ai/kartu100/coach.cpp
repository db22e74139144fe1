#include "ai/kartu100/agents.h"
#include "core/kartu100/rules.h"

#include <algorithm>

namespace glasstable::kartu100 {
namespace {

Text effectOnTotal(const Observation& observation, const std::string& notation,
                   const std::string& /*reply*/)
{
    View after = observation.view->as<View>();
    const Move move = KartuRules::parse(notation);
    if (move.isCover)
        return Text("You lose %1 for the rest of the game.").arg(move.card.name());
    after.total = after.totalAfter(move);

    const Hand& hand = after.hands[observation.seat];
    const auto isSpecial = [&after](PlayingCard card) {
        return after.config.powerOf(card) != Power::Ordinary;
    };
    std::vector<PlayingCard> kept(hand.begin(), hand.end());
    kept.erase(std::ranges::find(kept, move.card));
    std::vector<Text> specials;
    for (const PlayingCard card : kept) {
        if (isSpecial(card))
            specials.push_back(card.name());
    }
    return (specials.empty() ? Text("The total is then %1, and you keep no special card.")
                             : Text("The total is then %1, and you keep these special cards: %2."))
        .arg(after.total)
        .arg(Text::list(specials));
}

} // namespace

Coach coach()
{
    return {.describeEffect = effectOnTotal};
}

} // namespace glasstable::kartu100
