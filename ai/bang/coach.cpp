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
        return (task == Task::Pay ? Text("discard %1 as the second card")
                                  : Text("regain a life by discarding %1 and another card"))
            .arg(card);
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

/// Names the other players in the game who pass a test.
template <class Test>
Text playersWho(const View& view, Seat seat, Test passes)
{
    std::vector<Text> names;
    for (Seat other = 0; other < view.seatCount(); ++other) {
        if (other != seat && view.isIn(other) && passes(other))
            names.push_back(seatName(other));
    }
    return Text::list(names);
}

/// Says how many lives a seat has left, and who can shoot at it.
Text dangerTo(const View& view, Seat seat)
{
    const Text shooters =
        playersWho(view, seat, [&](Seat other) { return view.canReach(other, seat); });
    return (shooters.isEmpty()
                ? Text("Your lives are at %1 of %2, and nobody can reach you.")
                : Text("Your lives are at %1 of %2, and you are within reach of %3."))
        .arg(view.seats[seat].life)
        .arg(view.seats[seat].maxLife())
        .arg(shooters);
}

Text effectOfHealing(const SeatState& own)
{
    return own.life < own.maxLife()
               ? Text("Your lives rise from %1 to %2.").arg(own.life).arg(own.life + 1)
               : Text("You regain no life.");
}

/// Compares who can reach whom before and after a weapon, a Scope or a Mustang is put into play.
Text effectOnReach(const View& view, Seat seat, Card card)
{
    View after = view;
    after.seats[seat].table = CardSet::only(card);
    for (const Card kept : view.seats[seat].table) {
        if (!isWeapon(kept.kind()) || !isWeapon(card.kind()))
            after.seats[seat].table.add(kept);
    }
    if (card.kind() == Kind::Mustang) {
        const Text escaped = playersWho(view, seat, [&](Seat other) {
            return view.canReach(other, seat) && !after.canReach(other, seat);
        });
        return escaped.isEmpty() ? Text("Whoever could reach you still can.")
                                 : Text("This move takes you out of reach of %1.").arg(escaped);
    }
    const Text reached = playersWho(view, seat, [&](Seat other) {
        return after.canReach(seat, other) && !view.canReach(seat, other);
    });
    return Text::sentences(
        {card.kind() == Kind::Volcanic ? Text("You can shoot as often as you like.") : Text(),
         reached.isEmpty() ? Text("It brings no new player within your reach.")
                           : Text("It brings these players within your reach: %1.").arg(reached)});
}

Text effectOnEveryone(const View& view, Seat seat)
{
    const Text weak =
        playersWho(view, seat, [&](Seat other) { return view.seats[other].life == 1; });
    return Text::sentences({Text("This move attacks your friends as well as your enemies."),
                            weak.isEmpty() ? Text() : Text("It could eliminate %1.").arg(weak)});
}

Text effectOfCard(const View& view, Seat seat, Card card)
{
    const SeatState& own = view.seats[seat];
    if (view.prompt().task != Task::Play)
        return Text("This move spends a card to defend a life. Your lives are at %1 of %2.")
            .arg(std::max(own.life, 0))
            .arg(own.maxLife());
    switch (card.kind()) {
    case Kind::Beer:
        return view.beerHeals() ? effectOfHealing(own) : Text("You regain no life.");
    case Kind::Saloon:
        return Text::sentences({effectOfHealing(own), Text("Your enemies are healed too.")});
    case Kind::Stagecoach:
    case Kind::WellsFargo:
        return Text("You get more cards to play in this turn.");
    case Kind::GeneralStore:
        return Text("Everyone gains a card, and you choose first.");
    case Kind::Gatling:
    case Kind::Indians:
        return effectOnEveryone(view, seat);
    case Kind::Barrel:
        return Text("About one shot in four now misses you.");
    case Kind::Dynamite:
        return Text("It could cost you three lives, and you have %1.").arg(own.life);
    default:
        return effectOnReach(view, seat, card);
    }
}

bool savesLife(Card card)
{
    return card.kind() == Kind::Beer || card.kind() == Kind::Missed;
}

Text titlesWithout(CardSet cards, Card left)
{
    std::vector<Text> titles;
    for (const Card card : cards) {
        if (card != left)
            titles.push_back(infoOf(card.kind()).title);
    }
    return Text::list(titles);
}

Text effectOfDiscarding(const View& view, Seat seat, Card card)
{
    if (savesLife(card))
        return Text::sentences(
            {Text("You give up a card that could save a life."), dangerTo(view, seat)});
    const Text kept = titlesWithout(view.seats[seat].hand.known, card);
    return kept.isEmpty() ? Text("Your hand is then empty.") : Text("You still hold %1.").arg(kept);
}

Text effectOfEnding(const View& view, Seat seat)
{
    const SeatState& own = view.seats[seat];
    bool wastesBeer = false;
    for (const Card card : own.hand.known)
        wastesBeer |= card.kind() == Kind::Beer && own.life < own.maxLife() && view.beerHeals();
    return Text::sentences(
        {dangerTo(view, seat),
         wastesBeer ? Text("You hold a Beer that would give you a life back.") : Text(),
         own.hand.size > own.life
             ? Text("You play nothing more, and must discard %1 of your %2 cards.")
                   .arg(own.hand.size - own.life)
                   .arg(own.hand.size)
             : Text("You play nothing more, and keep your hand for a later turn.")});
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
        return effectOfCard(view, observation.seat, move.card);
    case Verb::Pay:
        return Text::sentences(
            {effectOfHealing(own),
             Text("You give up %1 without playing it.").arg(infoOf(move.card.kind()).title)});
    case Verb::Discard:
        return effectOfDiscarding(view, observation.seat, move.card);
    case Verb::Return:
        return Text("You keep %1.").arg(titlesWithout(view.offer.known, move.card));
    case Verb::Pick:
        if (view.prompt().task == Task::Luck)
            return Text("This card decides the check.");
        return savesLife(move.card)
                   ? Text::sentences({Text("You gain a card that could save a life."),
                                      dangerTo(view, observation.seat)})
                   : Text("You gain %1, and leave the rest to the others.")
                         .arg(infoOf(move.card.kind()).title);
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
    return effectOfEnding(view, observation.seat);
}

} // namespace

Coach coach()
{
    return {.nameMove = nameAsAction, .describeEffect = effectOfAction};
}

} // namespace glasstable::bang
