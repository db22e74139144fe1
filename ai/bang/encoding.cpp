#include "ai/bang/encoding.h"

#include "ai/encoding/action_table.h"
#include "ai/encoding/encoding_adapter.h"
#include "core/bang/legality.h"
#include "core/bang/rules.h"

#include <algorithm>
#include <iterator>
#include <tuple>

namespace glasstable::bang {
namespace {

class Encoder {
public:
    using GameRules = BangRules;

    explicit Encoder(const Config& config) : m_actions(everyAction(config.seats)) {}

    static void observe(VectorWriter& out, const View& view, Seat seat)
    {
        observeCards(out, view, seat);
        observePlayers(out, view, {seat, view.seatCount()});
        observeTasks(out, view, {seat, view.seatCount()});
    }

    static constexpr const char* actionsMeaning =
        "The ids are sorted by verb (play, pay, discard, pick, return, draw, draw discard, check, "
        "pass, end), then by card, then by target, counted from your seat, and then by what is "
        "taken from the target: a hand card, Barrel, Scope, Mustang, Jail, Dynamite or the weapon.";
    int actionCount() const { return m_actions.size(); }
    int actionOf(const View& view, Seat seat, const Move& move) const
    {
        return m_actions.idOf(actionFor(move, {seat, view.seatCount()}));
    }

    static void describeMove(VectorWriter& out, const View& view, Seat seat, const Move& move)
    {
        const SeatState& own = view.seats[seat];
        const Frame& prompt = view.prompt();
        const bool isPlay = move.verb == Verb::Play;
        const bool isPick = move.verb == Verb::Pick;
        const bool isCheck = prompt.task == Task::Luck;
        const Kind cause = causeOf(view);
        const int played = isPlay ? static_cast<int>(usedAs(move.card, prompt.task)) : none;
        const bool isAimed = move.target != nobody && move.target != seat;
        const SeatState target = isAimed ? view.seats[move.target] : SeatState();

        out.oneHot({"verb", "One-hot: play, pay, discard, pick, return, draw, draw discard, check, "
                            "pass, end."},
                   verbCount, move.verb);
        out.oneHot({"played_kind", "The kind that the card is played as."}, kindCount, played);
        out.oneHot({"taken_kind", "The kind that is picked, or taken from the table."}, kindCount,
                   kindOf(isPick ? move.card : move.tableCard), !isCheck);
        out.oneHot({"given_kind", "The kind that is paid, discarded or put back."}, kindCount,
                   kindOf(move.card), !isPlay && !isPick);
        out.flag({"lucky", "The card that is picked for a draw! check is good for you."},
                 isCheck && triggers(cause, move.card) != (cause == Kind::Dynamite));
        out.flag({"heals", "The card is a Beer that restores a life."},
                 played == static_cast<int>(Kind::Beer) && view.beerHeals()
                     && own.life < own.maxLife());
        out.flag({"at_self", "You are the target."}, move.target == seat);
        out.oneHot({"at_sheriff", "Your role, if the target is the Sheriff."}, roleCount, own.role,
                   isAimed && target.role == Role::Sheriff);
        out.oneHot({"at_other", "Your role, if the target is any other player."}, roleCount,
                   own.role, isAimed && target.role != Role::Sheriff);
        out.number({"target_life", "The target's lives, over 5."},
                   fractionOf(target.life, maxLife));
        out.number({"target_hand", "The number of cards in the target's hand, over 10."},
                   fractionOf(target.hand.size, largeHand));
    }

private:
    /// The verb, the card, the target's place, and the kind that is taken from the table.
    using Action = std::tuple<Verb, Card, int, int>;

    static constexpr int none = -1;
    static constexpr int verbCount = static_cast<int>(Verb::End) + 1;
    static constexpr int taskCount = taskNames.size();
    static constexpr int firstBlue = static_cast<int>(Kind::Barrel);
    static constexpr int firstWeapon = static_cast<int>(Kind::Volcanic);
    static constexpr int maxLife = 5;
    static constexpr int largeHand = 10;

    static int kindOf(Card card) { return card.isKnown() ? static_cast<int>(card.kind()) : none; }
    static Card topOf(const Pile& pile) { return pile.empty() ? Card() : pile.back(); }

    /// Lucky Duke's pick has the cause of the check that it interrupts.
    static Kind causeOf(const View& view)
    {
        const bool isLuck = view.prompt().task == Task::Luck;
        return view.stack[view.stack.size() - (isLuck ? 2 : 1)].cause;
    }

    static Action actionFor(const Move& move, RelativeSeats seats)
    {
        // A player has at most one card of a kind in play, and at most one weapon.
        return {move.verb, move.card, move.target == nobody ? none : seats.placeOf(move.target),
                std::min(kindOf(move.tableCard), firstWeapon)};
    }

    /// Asks the rules what seat 0 might do with each card at each task, at a table where everyone
    /// has a card of every kind in play.
    static std::vector<Action> everyAction(int seatCount)
    {
        SeatState player;
        for (int kind = firstBlue; kind <= firstWeapon; ++kind)
            player.table.add(Card::at(Card::firstIndexOf(kind)));
        View view;
        for (Seat seat = 0; seat < seatCount; ++seat)
            view.seats.append(player);
        view.stack.append({});

        std::vector<Action> actions;
        MoveList ways;
        const auto addWays = [&](Character character, Card card) {
            view.seats[0].character = character;
            view.seats[0].hand = view.offer = Hand::of(card);
            ways.clear();
            for (int task = 0; task < taskCount; ++task) {
                view.stack[0].task = static_cast<Task>(task);
                listCandidateMoves(view, ways);
            }
            std::ranges::transform(ways, std::back_inserter(actions), [&](const Move& way) {
                return actionFor(way, {0, seatCount});
            });
        };
        // Only Calamity Janet has more ways to play a card. Other characters add ways to draw.
        for (const Card card : CardSet::wholeDeck())
            addWays(Character::CalamityJanet, card);
        for (int character = 0; character < characterCount; ++character)
            addWays(static_cast<Character>(character), Card::at(0));
        return actions;
    }

    static void observeCards(VectorWriter& out, const View& view, Seat seat)
    {
        const CardSet hand = view.seats[seat].hand.known;
        CardSet discarded;
        for (const Card card : view.discard)
            discarded.add(card);

        out.each({"hand", "Your cards, in the order of the deck in core/bang/cards.h."}, deckSize,
                 [&](int index) { return hand.contains(Card::at(index)); });
        out.each({"hand_kinds", "Your cards of each kind, over 4, in that same order."}, kindCount,
                 [&](int kind) { return fractionOf(hand.count(static_cast<Kind>(kind)), 4); });
        out.each({"offer", "The cards on offer in a General Store, or to Kit or Lucky Duke."},
                 deckSize, [&](int index) { return view.offer.known.contains(Card::at(index)); });
        out.each({"discarded", "The fraction of each kind that is in the discard pile."}, kindCount,
                 [&](int kind) {
                     const CardSet all = CardSet::allOf(static_cast<Kind>(kind));
                     return fractionOf((discarded & all).size(), all.size());
                 });
        out.oneHot({"discard_top", "The kind of the top discard."}, kindCount,
                   kindOf(topOf(view.discard)));
        out.oneHot({"deck_top", "The kind of the deck's top card, if you have seen it."}, kindCount,
                   kindOf(topOf(view.deckTop)));
        out.number({"deck", "The fraction of all the cards that is in the deck."},
                   fractionOf(view.deckCount(), deckSize));
    }

    static void observePlayers(VectorWriter& out, const View& view, RelativeSeats seats)
    {
        const Seat own = seats.observer;
        const auto at = [&](int place) -> const SeatState& { return view.seats[seats.at(place)]; };
        const auto areRivals = [&](int place) {
            return place != 0 && view.isIn(own) && !at(place).isOut;
        };

        out.each({"in_game", "The players who are still in, from your seat on."}, seats.count,
                 [&](int place) { return !at(place).isOut; });
        out.each({"lives", "Each player's lives, over 5."}, seats.count,
                 [&](int place) { return fractionOf(at(place).life, maxLife); });
        out.each({"lives_owed", "How far a dying player is below one life, over 3."}, seats.count,
                 [&](int place) {
                     return at(place).isOut ? 0 : fractionOf(1 - at(place).life, dynamiteDamage);
                 });
        out.each({"hand_sizes", "Each player's cards, over 10."}, seats.count,
                 [&](int place) { return fractionOf(at(place).hand.size, largeHand); });
        out.grid({"roles", "Each player's role, if known: Sheriff, Deputy, Outlaw, Renegade."},
                 seats.count, roleCount,
                 [&](int place, int role) { return at(place).role == static_cast<Role>(role); });
        out.grid({"characters", "Each player's character, one-hot in alphabetical order."},
                 seats.count, characterCount,
                 [&](int place, int who) { return at(place).is(static_cast<Character>(who)); });
        out.grid({"in_play", "Each player's blue cards, by kind."}, seats.count,
                 kindCount - firstBlue, [&](int place, int blue) {
                     return at(place).table.has(static_cast<Kind>(firstBlue + blue));
                 });
        out.grid({"shown", "The cards of each kind that everyone knows a player holds, over 4."},
                 seats.count, kindCount, [&](int place, int kind) {
                     return fractionOf(at(place).shown.count(static_cast<Kind>(kind)), 4);
                 });
        out.each({"distances", "Your distance to each player, over 5."}, seats.count,
                 [&](int place) {
                     return areRivals(place) ? view.distance(own, seats.at(place)) / 5.0 : 0;
                 });
        out.each(
            {"in_reach", "The players whom your weapon reaches."}, seats.count,
            [&](int place) { return areRivals(place) && view.canReach(own, seats.at(place)); });
        out.each(
            {"reached_by", "The players whose weapons reach you."}, seats.count,
            [&](int place) { return areRivals(place) && view.canReach(seats.at(place), own); });
    }

    static void observeTasks(VectorWriter& out, const View& view, RelativeSeats seats)
    {
        constexpr int maxFrames = 3;
        constexpr std::array causes{Kind::Gatling, Kind::Jail, Kind::Dynamite};
        const auto frames = static_cast<int>(view.stack.size());
        const auto frameAt = [&](int depth) { return view.stack[frames - 1 - depth]; };
        const Frame prompt = view.isOver() ? Frame() : view.prompt();

        out.oneHot({"turn", "The player whose turn it is."}, seats.count, seats.placeOf(view.turn));
        out.grid({"tasks", "The current task, and the two that it may have interrupted: check, "
                           "draw, return, play, discard, dodge, indians, duel, store, dying, pay, "
                           "luck."},
                 maxFrames, taskCount, [&](int depth, int task) {
                     return depth < frames && frameAt(depth).task == static_cast<Task>(task);
                 });
        out.grid({"task_seats", "The player who must do each of those tasks."}, maxFrames,
                 seats.count, [&](int depth, int place) {
                     return depth < frames && frameAt(depth).seat == seats.at(place);
                 });
        out.each({"cause", "The current task is due to a Gatling, a Jail or the Dynamite."},
                 causes.size(),
                 [&](int index) { return !view.isOver() && causeOf(view) == causes[index]; });
        out.oneHot({"rival", "The opponent in a Duel."}, seats.count, seats.placeOf(prompt.rival),
                   prompt.rival != nobody);
        out.number({"dodges_needed", "The dodges still needed, over 2."}, prompt.needed / 2.0);
        out.number({"barrel_checks", "The Barrel checks not yet used, over 2."},
                   prompt.checks / 2.0);
        out.flag({"may_shoot", "Another BANG! may be played in this turn."}, view.mayShoot());
        out.number({"turns", "The turns so far, over the limit of 500."},
                   fractionOf(view.turns, turnLimit));
    }

    ActionTable<Action> m_actions;
};

} // namespace

std::unique_ptr<const Encoding> makeEncoding(const Options& rules, int seatCount)
{
    return encodingOf<Encoder>(rules, seatCount);
}

} // namespace glasstable::bang
