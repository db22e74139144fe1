#include "ai/capsa/encoding.h"

#include "ai/capsa/quick_player.h"
#include "ai/encoding/encoding_adapter.h"
#include "core/capsa/plays.h"
#include "core/capsa/rules.h"

#include <unordered_map>

namespace glasstable::capsa {
namespace {

class Encoder {
public:
    using GameRules = CapsaRules;

    static void observe(VectorWriter& out, const View& view, Seat seat)
    {
        const RelativeSeats seats{seat, view.config.seats};
        const auto writeRanks = [&](VectorWriter::Label label, Cards cards) {
            out.each(label, rankCount, [&](int rank) {
                return fractionOf(sizeOf(cards & allOfRank(rank)), suitCount);
            });
        };

        out.bits({"hand", "Your cards, weakest first: 3D, 3C, 3H, 3S, 4D and so on to 2S."},
                 PlayingCard::deckSize, view.hands[seat]);
        out.bits({"unseen", "The cards that are in another hand or were not dealt."},
                 PlayingCard::deckSize, view.unseen());
        out.bits({"to_beat", "The cards on the table."}, PlayingCard::deckSize, view.toBeat.cards);
        writeRanks({"hand_ranks", "Your cards of each rank, from 3 to 2, over 4."},
                   view.hands[seat]);
        writeRanks({"unseen_ranks", "The unseen cards of each rank, over 4."}, view.unseen());
        out.oneHot({"to_beat_kind", kindsMeaning}, kindCount, view.toBeat.kind);
        out.number({"to_beat_top", "The strongest card on the table, from 1/52 for 3D to 1."},
                   heightOf(view.toBeat.cards));
        out.each({"hand_sizes", "Each seat's cards, over 13, from your seat on."}, seats.count,
                 [&](int place) { return fractionOf(view.cardsOf(seats.at(place)), handSize); });
        out.each({"passed", "The seats that have passed."}, seats.count,
                 [&](int place) { return view.passed[seats.at(place)]; });
        out.oneHot({"owner", "The seat that played the cards on the table."}, seats.count,
                   seats.placeOf(view.owner), view.task() == Task::Answer);
        out.oneHot({"to_move", "The seat to move."}, seats.count, seats.placeOf(view.toMove),
                   !view.isMatchOver());
        out.flag({"opening", "The next play must include the mover's lowest card."},
                 view.isOpening);
        out.oneHot({"winner", "The seat that finished this deal first."}, seats.count,
                   view.finished.empty() ? -1 : seats.placeOf(view.finished[0]));
        if (view.config.deals > 1) {
            out.number({"deals", "The fraction of the match's deals that have been scored."},
                       fractionOf(view.sheet.size(), view.config.deals));
            out.each({"scores", "Each seat's points; 0 gives 0.5, and 30 gives 0.75."}, seats.count,
                     [&](int place) { return squashed(view.score(seats.at(place)), 30); });
        }
    }

    static constexpr const char* actionsMeaning =
        "There is an id for each set of cards that any rules allow, weakest first: singles from 0, "
        "pairs from 52, triples from 130 and five cards from 182. The last two ids are pass and "
        "deal.";
    static int actionCount() { return static_cast<int>(ids().size()); }
    static int actionOf(const Move& move) { return ids().at(move.cards); }

    static void describeMove(VectorWriter& out, const View& view, Seat seat, const Move& move)
    {
        const Config& config = view.config;
        const Cards hand = view.hands[seat];
        const Cards cards = move.cards & wholeDeck;
        const Cards kept = hand & ~cards;
        const Combination played = classify(cards, config);
        const bool isThreatened = hasShortOpponent(view, seat);

        out.oneHot({"kind", kindsMeaning}, kindCount, played.kind);
        out.number({"cards", "The number of cards played, over 5."}, fractionOf(sizeOf(cards), 5));
        out.number({"top", "The strongest card played, from 1/52 for 3D to 1."}, heightOf(cards));
        out.number({"twos", "The number of 2s played, over 4."},
                   fractionOf(sizeOf(cards & allOfRank(rankOfTwos)), suitCount));
        out.flag({"unbeatable", "No unseen single, pair or triple beats this one."},
                 isUnbeatable(played, view));
        out.flag({"goes_out", "The move empties your hand."}, cards != 0 && kept == 0);
        out.flag({"one_play_left", "The cards that you keep are one combination."},
                 classify(kept, config).kind != Kind::None);
        out.number({"ranks_split", "The ranks of which you play some cards and keep some, over 5."},
                   fractionOf(sizeOf(ranksOf(cards) & ranksOf(kept)), 5));
        out.number({"ranks_kept", "The number of different ranks that you keep, over 13."},
                   fractionOf(sizeOf(ranksOf(kept)), rankCount));
        out.number({"worth", "The change in your hand's worth, which counts the plays that it "
                             "needs and its high cards. Below 0.5 the hand gets worse."},
                   squashed(worthOfHand(kept, config) - worthOfHand(hand, config), 40));
        out.flag({"threatened_pass", "You pass while an opponent has at most 3 cards."},
                 isThreatened && move == Move::pass());
        out.number({"threatened_top", "The strongest card played, in that same situation."},
                   isThreatened ? heightOf(cards) : 0);
    }

private:
    static constexpr int kindCount = static_cast<int>(Kind::StraightFlush) + 1;
    static constexpr const char* kindsMeaning =
        "The combination, one-hot: none, single, pair, triple, straight, flush, full house, four "
        "of a kind, straight flush.";

    static const std::unordered_map<Cards, int>& ids()
    {
        static const auto table = [] {
            std::unordered_map<Cards, int> numbered;
            const auto add = [&](Cards cards) {
                numbered.emplace(cards, static_cast<int>(numbered.size()));
            };
            // These rules allow every combination that any others do.
            const Config widest{.triples = true, .straights = Straights::Wide};
            for (const Combination& combination : combinationsOf(wholeDeck, widest))
                add(combination.cards);
            add(Move::pass().cards);
            add(Move::deal().cards);
            return numbered;
        }();
        return table;
    }

    static double heightOf(Cards cards)
    {
        return fractionOf(std::bit_width(cards), PlayingCard::deckSize);
    }

    static bool hasShortOpponent(const View& view, Seat seat)
    {
        for (Seat other = 0; other < view.config.seats; ++other) {
            if (other != seat && view.cardsOf(other) > 0 && view.cardsOf(other) <= 3)
                return true;
        }
        return false;
    }

    /// Five cards never count, because the unseen cards make too many combinations to try.
    static bool isUnbeatable(const Combination& played, const View& view)
    {
        if (played.kind == Kind::None || played.kind > Kind::Triple)
            return false;
        bool isBeaten = false;
        // An answer's cards are all of this rank or higher.
        const Cards rivals = view.unseen() & ~(ranksOf(played.cards) - 1);
        forEachCombination(rivals, played.size(), view.config, [&](Cards answer) {
            isBeaten = isBeaten || beats(classify(answer, view.config), played, view.config);
        });
        return !isBeaten;
    }
};

} // namespace

std::unique_ptr<const Encoding> makeEncoding(const Options& rules, int seatCount)
{
    return encodingOf<Encoder>(rules, seatCount);
}

} // namespace glasstable::capsa
