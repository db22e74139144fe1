#include "ui/tables/bang/short_help.h"

namespace glasstable::ui {

using namespace bang;

Text briefHelp(Kind kind)
{
    if (kind > Kind::Volcanic)
        return Text("Your shots reach distance %1.").arg(reachOf(kind));
    const std::array words{Text("Shoot a player within your reach."),
                           Text("Dodge a shot that is aimed at you."),
                           Text("Regain one life."),
                           Text("Everyone regains one life."),
                           Text("Draw two cards."),
                           Text("Draw three cards."),
                           Text("Everyone picks a card. You pick first."),
                           Text("Steal a card from a player at distance 1."),
                           Text("Make any player discard a card."),
                           Text("Shoot all the other players."),
                           Text("The others discard a BANG! or lose a life."),
                           Text("Trade BANG! cards. The loser loses a life."),
                           Text("Turn up a heart to dodge a shot."),
                           Text("You see the others 1 closer."),
                           Text("The others see you 1 farther away."),
                           Text("A player will probably lose a turn."),
                           Text("It goes round until it costs someone 3 lives."),
                           Text("Play any number of BANG! cards at reach 1.")};
    return words.at(static_cast<std::size_t>(kind));
}

Text briefHelp(Character character)
{
    const std::array words{Text("Draws a card for each life that he loses."),
                           Text("Draws a third card if his second is red."),
                           Text("Can swap BANG! and Missed! cards."),
                           Text("Takes a card from anyone who hurts him."),
                           Text("Can draw his first card from another hand."),
                           Text("Always has a Barrel."),
                           Text("Draws three cards and keeps two."),
                           Text("Turns up two cards for a check, and picks one."),
                           Text("The others see him 1 farther away."),
                           Text("Can draw his first card from the discard pile."),
                           Text("Sees the others 1 closer."),
                           Text("Can discard two cards to regain a life."),
                           Text("His BANG! must be dodged twice."),
                           Text("Draws a card when her hand is empty."),
                           Text("Takes the cards of eliminated players."),
                           Text("Can play any number of BANG! cards.")};
    return words.at(static_cast<std::size_t>(character));
}

Text tipFor(TipAudience audience, const View& view, const Chronicle& chronicle)
{
    const Frame& asked = view.prompt();
    const int turns = chronicle.turnsOf(asked.seat);
    const bool isOpening = asked.task == Task::Play && view.plays == 0;
    if (audience.facesRandomBot && isOpening && turns == 1)
        return Text("Tip: Easy bots play at random, so their attacks say nothing about their "
                    "roles, whatever the panel estimates.");
    if (!audience.isNewcomer)
        return {};
    if (asked.task == Task::Discard && turns <= 2)
        return Text("Tip: a Missed! or a Beer can save your life, so keep them if you can.");
    if (asked.task == Task::Dodge && turns <= 1 && !audience.facesRandomBot)
        return Text("Tip: a player who shoots at you is probably not on your side.");
    const std::array openings{
        Text("Tip: blue cards stay in front of you and keep working. You can shoot the players "
             "whose distance is in bold."),
        Text("Tip: each seat shows whom it has attacked. Whoever attacks the Sheriff is probably "
             "an Outlaw."),
        Text("Tip: click a player's “?” to note your guess at their role, or press G and then R.")};
    return isOpening && turns < std::ssize(openings) ? openings.at(turns) : Text();
}

} // namespace glasstable::ui
