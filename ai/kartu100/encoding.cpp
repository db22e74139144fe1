#include "ai/kartu100/encoding.h"

#include "ai/encoding/action_table.h"
#include "ai/encoding/encoding_adapter.h"
#include "core/kartu100/rules.h"

#include <algorithm>

namespace glasstable::kartu100 {
namespace {

class Encoder {
public:
    using GameRules = KartuRules;

    explicit Encoder(const Config& config) : m_actions(everyMove(config)) {}

    static void observe(VectorWriter& out, const View& view, Seat seat)
    {
        const Config& config = view.config;
        const RelativeSeats seats{seat, config.seats};
        const auto writeRanks = [&](VectorWriter::Label label, const auto& cards, int most) {
            out.each(label, (config.jokers ? Joker : Ace) - 1, [&](int index) {
                return fractionOf(std::ranges::count(cards, index + 2, &PlayingCard::rank), most);
            });
        };

        out.number({"total", "The total, over 100."}, fractionOf(view.total, limit));
        out.each({"room", "Whether 1, 2, and so on up to 20 can be added to the total."},
                 largestAmount, [&](int index) { return view.total + index + 1 <= limit; });
        if (config.negative) {
            out.number({"below_zero", "How far the total is below 0; -100 gives 0.5."},
                       2 * squashed(-view.total, limit) - 1);
        }
        out.each({"hand", "Your copies of each card, over the number of decks: 2D, 2C, 2H, 2S, 3D "
                          "and so on to AS, then any jokers."},
                 config.cardsPerDeck(), [&](int index) {
                     return fractionOf(std::ranges::count(view.hands[seat], PlayingCard::at(index)),
                                       config.decks);
                 });
        writeRanks({"hand_ranks", "Your cards of each rank, from 2 to A and any joker, over 4."},
                   view.hands[seat], handSize);
        writeRanks({"lost_ranks", "The same for the cards that you have lost."}, view.lost[seat],
                   handSize);
        writeRanks({"played_ranks", "The played cards of each rank, over 4 for each deck."},
                   view.played, suitCount * config.decks);
        out.number({"draw_pile", "The fraction of all the cards that is in the draw pile."},
                   fractionOf(view.drawPileSize(), config.decks * config.cardsPerDeck()));
        out.each({"hand_sizes", "Each seat's cards, over 4, from your seat on; 0 if it is out."},
                 seats.count, [&](int place) {
                     return fractionOf(view.hands[seats.at(place)].size(), handSize);
                 });
        out.oneHot({"to_move", "The seat to move."}, seats.count, seats.placeOf(view.toMove),
                   !view.isOver());
        out.flag({"reversed", "Play goes to the next lower seat."}, view.direction < 0);
        out.number({"turns", "The turns so far, over the limit of 2,000."},
                   fractionOf(view.turns, turnLimit));
    }

    static constexpr const char* actionsMeaning =
        "There is an id for each way to play each card, from 2D to AS and any jokers: one for each "
        "amount, lowest first, or for each seat that it can name, counted from yours. If the rules "
        "allow it, covering the card has an id too.";
    int actionCount() const { return m_actions.size(); }
    int actionOf(const View& view, Seat seat, Move move) const
    {
        if (move.target)
            move.target = RelativeSeats{seat, view.config.seats}.placeOf(*move.target);
        return m_actions.idOf(move);
    }

    static void describeMove(VectorWriter& out, const View& view, Seat seat, const Move& move)
    {
        const Config& config = view.config;
        const Power power = config.powerOf(move.card);
        const int total = view.totalAfter(move);
        Hand kept = view.hands[seat];
        kept.remove(move.card);
        const auto powerOf = [&](PlayingCard card) { return config.powerOf(card); };
        const auto keptWith = [&](Power wanted) {
            return fractionOf(std::ranges::count(kept, wanted, powerOf), handSize - 1);
        };

        out.oneHot({"power", "What the card does, one-hot: adds its number, makes 100, offers a "
                             "choice, reverses, adds nothing, names a player, steals."},
                   powerCount, power);
        out.flag({"cover", "The card is put face down."}, move.isCover);
        out.number({"number", "An ordinary card's number, over 10."},
                   power == Power::Ordinary ? fractionOf(config.amountsOf(move.card)[0], Ten) : 0);
        out.number({"subtracts", "The amount that is subtracted, over 20."},
                   fractionOf(-move.amount, largestAmount));
        out.number({"total", "The total afterwards, over 100."}, fractionOf(total, limit));
        out.number({"pressure", "That total again, from 0 at 90 or less to 1 at 100."},
                   1 - fractionOf(limit - total, Ten));
        out.each({"kept_powers", "The cards that you keep with each power, over 3."}, powerCount,
                 [&](int each) { return keptWith(static_cast<Power>(each)); });
        out.number({"kept_playable", "The cards that you keep and that fit the new total, over 3."},
                   fractionOf(playableAt(total, kept, view), handSize - 1));
        const int step =
            power == Power::Reverse && !move.isCover ? -view.direction : view.direction;
        out.number({"next_hand", "The number of cards that the next player holds, over 4."},
                   fractionOf(view.hands[move.target.value_or(view.neighbour(seat, step))].size(),
                              handSize));
    }

private:
    static constexpr int powerCount = static_cast<int>(Power::Steal) + 1;
    static constexpr int largestAmount = 20;

    /// The moves of seat 0, whose targets are therefore counted from its own seat.
    static std::vector<Move> everyMove(const Config& config)
    {
        const View view{config};
        std::vector<Move> moves;
        for (int index = 0; index < config.cardsPerDeck(); ++index) {
            MoveList ways;
            view.addWaysToPlay(PlayingCard::at(index), ways);
            if (config.cover)
                ways.append({.card = PlayingCard::at(index), .isCover = true});
            moves.insert(moves.end(), ways.begin(), ways.end());
        }
        return moves;
    }

    static std::ptrdiff_t playableAt(int total, const Hand& hand, View view)
    {
        view.total = total;
        return std::ranges::count_if(hand, [&](PlayingCard card) {
            MoveList ways;
            view.addWaysToPlay(card, ways);
            return std::ranges::any_of(ways, [&](const Move& way) { return view.fits(way); });
        });
    }

    ActionTable<Move> m_actions;
};

} // namespace

std::unique_ptr<const Encoding> makeEncoding(const Options& rules, int seatCount)
{
    return encodingOf<Encoder>(rules, seatCount);
}

} // namespace glasstable::kartu100
