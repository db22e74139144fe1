#include "ai/capsa/agents.h"
#include "core/capsa/rules.h"

namespace glasstable::capsa {
namespace {

Text nameAsAction(const Observation& observation, const std::string& notation)
{
    const Move move = CapsaRules::parse(notation);
    if (move == Move::pass())
        return Text("pass");
    return Text("play %1").arg(phraseOf(classify(move.cards, observation.view->as<View>().config)));
}

Text effectOnHand(const Observation& observation, const std::string& notation,
                  const std::string& /*reply*/)
{
    const View& view = observation.view->as<View>();
    const int held = view.cardsOf(observation.seat);
    const int left = held - sizeOf(CapsaRules::parse(notation).cards);
    if (left == 0)
        return Text("This move empties your hand.");
    Text hand = left == held ? Text("Your hand does not shrink.")
                             : Text("Your hand shrinks from %1 cards to %2.").arg(held).arg(left);
    if (penaltyFor(left) == left || !view.finished.empty())
        return hand;
    return Text::sentences(
        {hand, Text("If the deal ended then, your %1 cards would cost %2 points.")
                   .arg(left)
                   .arg(penaltyFor(left))});
}

} // namespace

Coach coach()
{
    return {.nameMove = nameAsAction,
            .describeEffect = effectOnHand,
            .bestForPoints = bestForPoints,
            .appraisePoints = appraisePoints};
}

} // namespace glasstable::capsa
