#include "ai/bang/agents.h"
#include "core/bang/rules.h"

namespace glasstable::bang {
namespace {

Text nameAsAction(const Observation& observation, const std::string& notation)
{
    const Move move = BangRules::parse(notation);
    const Task task = observation.view->as<View>().prompt().task;
    const Text card = move.card.isKnown() ? infoOf(move.card.kind()).title : Text();
    switch (move.verb) {
    case Verb::Play:
        return (task == Task::Play ? Text("play %1") : Text("answer with %1"))
            .arg(BangRules::describe(move));
    case Verb::Pay:
        return Text("pay for a life with %1").arg(card);
    case Verb::Discard:
        return Text("discard %1").arg(card);
    case Verb::Pick:
        return Text("pick %1").arg(move.card.name());
    case Verb::Return:
        return Text("put back %1").arg(card);
    case Verb::Draw:
    case Verb::DrawDiscard:
        return Text("take %1").arg(BangRules::describe(move));
    case Verb::Check:
        return Text("turn up a card");
    case Verb::Pass:
        return task == Task::Dying ? Text("give up") : Text("take the hit");
    case Verb::End:
        break;
    }
    return Text("end the turn");
}

/// Says whether the play so far marks a seat as a friend or an enemy of the observer.
Text allegianceOf(const Observation& observation, Seat target)
{
    const View& view = observation.view->as<View>();
    const Role own = view.seats[observation.seat].role;
    if (own == Role::Renegade)
        return target == view.sheriff() && view.playersIn() > 2
                   ? Text("As the Renegade, you need the Sheriff alive until the others are out.")
                   : Text();
    Inference inference({Method::Kind::Bayes});
    const Beliefs beliefs = beliefsOf(inference.catchUp(observation, {}).population);
    double hostile = 0;
    for (const Role role : allRoles) {
        if (sideOf(role) != sideOf(own))
            hostile += beliefs[target][static_cast<std::size_t>(role)];
    }
    Text words = Text("From the play so far, the chance that %1 is your enemy is %2.");
    if (hostile > 0.995)
        words = Text("%1 is your enemy.");
    else if (hostile < 0.005)
        words = Text("%1 is on your side.");
    return words.arg(seatName(target)).arg(Number::percent(hostile));
}

Text effectOnTarget(const Observation& observation, const Move& move)
{
    const SeatState& target = observation.view->as<View>().seats[move.target];
    Text effect = Text("This move attacks %1, whose lives are at %2 of %3.");
    if (move.tableCard.isKnown())
        effect = Text("This move costs %1 their %4.");
    else if (move.verb == Verb::Draw || takesCard(move.card.kind()))
        effect = Text("This move costs %1 a card from their hand.");
    else if (move.card.kind() == Kind::Jail)
        effect = Text("This move will probably cost %1 their next turn.");
    return Text::sentences(
        {effect.arg(seatName(move.target))
             .arg(target.life)
             .arg(target.maxLife())
             .arg(move.tableCard.isKnown() ? infoOf(move.tableCard.kind()).title : Text()),
         move.target == observation.seat ? Text() : allegianceOf(observation, move.target)});
}

Text effectOfWeapon(const View& view, Seat seat, Kind weapon)
{
    std::vector<Text> reached;
    for (Seat other = 0; other < view.seatCount(); ++other) {
        if (other != seat && view.isIn(other) && view.distance(seat, other) <= reachOf(weapon)
            && !view.canReach(seat, other))
            reached.push_back(seatName(other));
    }
    return Text::sentences(
        {infoOf(weapon).help,
         reached.empty()
             ? Text("It brings no new player within your reach.")
             : Text("It brings these players within your reach: %1.").arg(Text::list(reached))});
}

Text effectOfCard(const View& view, Seat seat, Kind kind)
{
    const SeatState& own = view.seats[seat];
    if (view.prompt().task != Task::Play)
        return Text("This move spends a card to defend a life. Your lives are at %1 of %2.")
            .arg(std::max(own.life, 0))
            .arg(own.maxLife());
    if (isWeapon(kind))
        return effectOfWeapon(view, seat, kind);
    const bool heals = kind == Kind::Beer || kind == Kind::Saloon;
    return Text::sentences(
        {Text("%1: %2").arg(infoOf(kind).title).arg(infoOf(kind).help),
         heals ? Text("Your lives are at %1 of %2.").arg(own.life).arg(own.maxLife()) : Text()});
}

Text effectOfAction(const Observation& observation, const std::string& notation,
                    const std::string& /*reply*/)
{
    const View& view = observation.view->as<View>();
    const SeatState& own = view.seats[observation.seat];
    const Move move = BangRules::parse(notation);
    if (move.target != nobody)
        return effectOnTarget(observation, move);
    switch (move.verb) {
    case Verb::Play:
        return effectOfCard(view, observation.seat, move.card.kind());
    case Verb::Pay:
    case Verb::Discard:
    case Verb::Return:
        return Text("You give up this card: %1").arg(infoOf(move.card.kind()).help);
    case Verb::Pick:
        return view.prompt().task == Task::Luck
                   ? Text("This card decides the check.")
                   : Text("You gain this card: %1").arg(infoOf(move.card.kind()).help);
    case Verb::Draw:
        return Text("You draw unseen cards, and nobody else loses one.");
    case Verb::DrawDiscard:
        return Text("Your first card is %1, instead of an unseen card.")
            .arg(view.discard.back().name());
    case Verb::Check:
        return Text("Turning up a card costs you nothing from your hand.");
    case Verb::Pass:
        return view.prompt().task == Task::Dying
                   ? Text("You are out of the game.")
                   : Text("Your lives fall from %1 to %2.").arg(own.life).arg(own.life - 1);
    case Verb::End:
        break;
    }
    return own.hand.size > own.life
               ? Text("You play nothing more, and must discard %1 of your %2 cards.")
                     .arg(own.hand.size - own.life)
                     .arg(own.hand.size)
               : Text("You play nothing more, and keep your hand for a later turn.");
}

} // namespace

Coach coach()
{
    return {.nameMove = nameAsAction, .describeEffect = effectOfAction};
}

} // namespace glasstable::bang
