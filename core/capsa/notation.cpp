#include "core/base/strings.h"
#include "core/capsa/rules.h"
#include "core/match/card_position.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace glasstable::capsa {
namespace {

constexpr std::string_view passMove = "pass";

Text inWords(const Played& played)
{
    return (played.isBombing ? Text("%1 plays %2 as a bomb.") : Text("%1 plays %2."))
        .arg(seatName(played.seat))
        .arg(phraseOf(played.combination));
}

Text inWords(const Passed& passed)
{
    return Text("%1 passes.").arg(seatName(passed.seat));
}

Text inWords(const TrickWon& won)
{
    return (won.owner == won.leader ? Text("%1 wins the trick, and leads the next one.")
                                    : Text("%1 wins the trick but has no cards left, so %2 leads."))
        .arg(seatName(won.owner))
        .arg(seatName(won.leader));
}

Text inWords(const WentOut& out)
{
    return std::array{Text("%1 finishes first."), Text("%1 finishes second."),
                      Text("%1 finishes third.")}
        .at(out.place - 1)
        .arg(seatName(out.seat));
}

Text inWords(const Scored& scored)
{
    std::vector<Text> paid;
    for (Seat seat = 0; seat < scored.seats; ++seat) {
        if (seat != scored.winner)
            paid.push_back(Text("%1 pays %2").arg(seatName(seat)).arg(-scored.payments[seat]));
    }
    return Text("%1 scores %2: %3.")
        .arg(seatName(scored.winner))
        .arg(scored.payments[scored.winner])
        .arg(Text::list(paid));
}

Text inWords(const Dealt& dealt)
{
    return (dealt.wonLastDeal ? Text("Deal %1: %2 won the last deal, and plays first.")
                              : Text("Deal %1: %2 holds the lowest card, and plays first."))
        .arg(dealt.number)
        .arg(seatName(dealt.opener));
}

Json asJson(const Played& played)
{
    return {{"type", "played"},
            {"seat", played.seat},
            {"cards", cardsJson(listOf(played.combination.cards))}};
}

Json asJson(const Passed& passed)
{
    return {{"type", "passed"}, {"seat", passed.seat}};
}

Json asJson(const TrickWon& won)
{
    return {{"type", "trick"}, {"seat", won.owner}, {"leader", won.leader}};
}

Json asJson(const WentOut& out)
{
    return {{"type", "out"}, {"seat", out.seat}, {"place", out.place}};
}

Json asJson(const Scored& scored)
{
    const std::vector<int> points(scored.payments.begin(), scored.payments.begin() + scored.seats);
    return {{"type", "scored"}, {"seat", scored.winner}, {"points", points}};
}

Json asJson(const Dealt& dealt)
{
    return {{"type", "dealt"}, {"deal", dealt.number}, {"seat", dealt.opener}};
}

} // namespace

std::string CapsaRules::format(const Move& move)
{
    if (move == Move::pass() || move == Move::deal())
        return std::string(move == Move::pass() ? passMove : dealMove);
    std::string text;
    for (Cards left = move.cards; left != 0; left &= left - 1) {
        if (!text.empty())
            text.push_back(' ');
        for (const char letter : firstOf(left).notation())
            text.push_back(letter);
    }
    return text;
}

Move CapsaRules::parse(std::string_view text)
{
    if (isSameWord(text, passMove))
        return Move::pass();
    if (isSameWord(text, dealMove))
        return Move::deal();

    const auto isSeparator = [](char each) { return each == ' ' || each == ',' || each == '\t'; };
    Move move;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::find_if(text.begin() + start, text.end(), isSeparator) - text.begin();
        const std::string_view word = trimmed(text.substr(start, end - start));
        if (word.empty())
            continue;
        const PlayingCard card = PlayingCard::parse(word);
        if (card.rank() == Joker)
            throw InputError(Text("These rules have no jokers."));
        if (holds(move.cards, only(card)))
            throw InputError(Text("%1 is in the move twice.").arg(card.notation()));
        move.cards |= only(card);
    }
    if (move.cards == 0)
        throw InputError(Text("A move is a list of cards, such as 3D 3S, or the word pass."));
    return move;
}

Text CapsaRules::describe(const Move& move)
{
    if (move == Move::deal())
        return Text("the next deal");
    return move == Move::pass() ? Text("a pass") : namesOf(listOf(move.cards));
}

Text CapsaRules::describe(const Event& event)
{
    return std::visit([](const auto& happened) { return inWords(happened); }, event);
}

Json CapsaRules::toJson(const Event& event)
{
    return std::visit([](const auto& happened) { return asJson(happened); }, event);
}

} // namespace glasstable::capsa
