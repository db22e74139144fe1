#include "ai/triad/encoding.h"

#include "ai/encoding/encoding_adapter.h"
#include "core/triad/capture.h"
#include "core/triad/rules.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace glasstable::triad {
namespace {

class Encoder {
public:
    using GameRules = TriadRules;

    static void observe(VectorWriter& out, const View& view, Seat seat)
    {
        const Board& board = view.board;
        const View::Hand& own = view.hands[seat];
        const View::Hand& other = view.hands[opponent(seat)];

        out.bits({"own_cells", "The cells that you own, in reading order."}, cellCount,
                 board.owned[seat]);
        out.bits({"opponent_cells", "The cells that the opponent owns."}, cellCount,
                 board.owned[opponent(seat)]);
        writeRanks(out, {"board_ranks", "Each cell's top, right, bottom and left rank, over 10."},
                   cellCount, board);
        writeRanks(out, {"hand_ranks", "The ranks in each of your hand's five slots; 0 if empty."},
                   handSize, own);
        writeRanks(out, {"opponent_ranks", "The same for the opponent; 0 if empty or hidden."},
                   handSize, other);
        out.each({"hand_shown", "The slots of your hand that the opponent knows."}, handSize,
                 [&](int slot) { return slot < std::ssize(own) && own[slot].shown; });
        out.number({"opponent_cards", "The number of cards in the opponent's hand, over 5."},
                   fractionOf(other.size(), handSize));
        out.flag({"to_move", "It is your turn."}, !view.isOver() && view.toMove == seat);
        if (view.config.suddenDeath) {
            out.number({"rematches", "The number of rematches so far, over 5."},
                       fractionOf(view.rematches, maxRematches));
        }
        if (view.config.elemental)
            observeElements(out, view, seat);
    }

    static constexpr const char* actionsMeaning =
        "An id is 9 * slot + cell, for the hand's slots 0 to 4, as the observation lists them, and "
        "the cells 0 to 8. Identical cards use the first one's slot. The id 45 is deal.";
    static int actionCount() { return dealId + 1; }
    static int actionOf(const View& view, Seat seat, const Move& move)
    {
        if (move.isDeal())
            return dealId;
        const View::Hand& hand = view.hands[seat];
        const auto* held =
            std::ranges::find_if(hand, [&](const auto& each) { return each.card == move.card; });
        return static_cast<int>(held - hand.begin()) * cellCount + move.cell;
    }

    static void describeMove(VectorWriter& out, const View& view, Seat seat, const Move& move)
    {
        const Board after = move.isDeal() ? Board() : boardAfter(view.board, view, seat, move);
        const Cells placed = move.isDeal() ? 0 : only(move.cell);
        const Exposure ofCard = exposureOf(after, placed);

        out.number({"captures", "The cards that the move flips, over 4."},
                   fractionOf(std::popcount(after.owned[seat] & view.board.occupied()
                                            & ~view.board.owned[seat]),
                              4));
        out.number({"best_reply", "The most cards that a known opposing card then flips, over 4."},
                   fractionOf(maxCaptures(after, view, opponent(seat)), 4));
        out.number({"card_strength", "The sum of the card's ranks, over 40."},
                   fractionOf(std::reduce(move.card.ranks.begin(), move.card.ranks.end(), 0),
                              sideCount * ace));
        out.number({"open_sides", "The card's sides that face an empty cell, over 4."},
                   fractionOf(ofCard.openSides, sideCount));
        out.number({"weakest_side", "How far the weakest of those sides is below A, over 10."},
                   fractionOf(ofCard.worstGap, ace));
        out.number({"card_exposure", "The sum of those sides' gaps below A, over 40."},
                   fractionOf(ofCard.totalGap, sideCount * ace));
        out.number({"own_exposure", "The same sum for all your cards on the board, over 60."},
                   fractionOf(exposureOf(after, after.owned[seat]).totalGap, 6 * ace));
        out.number({"opponent_exposure", "The same sum for the opponent's cards, over 60."},
                   fractionOf(exposureOf(after, after.owned[opponent(seat)]).totalGap, 6 * ace));
    }

private:
    static constexpr int sideCount = sides.size();
    static constexpr int dealId = handSize * cellCount;

    /// The sides that face an empty cell, and how far their ranks are below an ace.
    struct Exposure {
        int openSides = 0;
        int worstGap = 0;
        int totalGap = 0;
    };

    // A card that is absent or hidden has ranks of 0 and no element.
    static Card cardAt(const Board& board, Cell cell)
    {
        return board.isEmpty(cell) ? Card() : board.cards[cell];
    }
    static Card cardAt(const View::Hand& hand, int slot)
    {
        return slot < std::ssize(hand) ? hand[slot].card.value_or(Card()) : Card();
    }

    static void writeRanks(VectorWriter& out, VectorWriter::Label label, int count,
                           const auto& cards)
    {
        out.grid(label, count, sideCount, [&](int index, int side) {
            return fractionOf(cardAt(cards, index).ranks[side], ace);
        });
    }

    static void observeElements(VectorWriter& out, const View& view, Seat seat)
    {
        const auto write = [&](VectorWriter::Label label, int count, auto elementAt) {
            out.grid(label, count, elementCount, [&](int index, int element) {
                return elementAt(index) == static_cast<Element>(element + 1);
            });
        };
        write({"cell_elements", "Each cell's element, one-hot: fire, ice, thunder, earth, poison, "
                                "wind, water, holy."},
              cellCount, [&](Cell cell) { return view.board.elements[cell]; });
        write({"board_elements", "The element of the card on each cell."}, cellCount,
              [&](Cell cell) { return cardAt(view.board, cell).element; });
        write({"hand_elements", "The element in each slot of your hand."}, handSize,
              [&](int slot) { return cardAt(view.hands[seat], slot).element; });
        write({"opponent_elements", "The same for the opponent's known cards."}, handSize,
              [&](int slot) { return cardAt(view.hands[opponent(seat)], slot).element; });
        out.each({"bonuses", "For each cell's card, 0 if it has -1, 1 if it has +1, and else 0.5."},
                 cellCount, [&](Cell cell) {
                     return view.board.isEmpty(cell) ? 0.5 : (view.board.bonus(cell) + 1) / 2.0;
                 });
    }

    static Board boardAfter(Board board, const View& view, Seat seat, const Move& move)
    {
        place(board, view.config, seat, move, [](const Flipped&) {});
        return board;
    }

    static int maxCaptures(const Board& board, const View& view, Seat seat)
    {
        int most = 0;
        for (const auto& held : view.hands[seat]) {
            for (Cell cell = 0; held.card && cell < cellCount; ++cell) {
                if (!board.isEmpty(cell))
                    continue;
                const Cells owned = boardAfter(board, view, seat, {*held.card, cell}).owned[seat];
                most = std::max(most, std::popcount(owned & board.owned[opponent(seat)]));
            }
        }
        return most;
    }

    static Exposure exposureOf(const Board& board, Cells cells)
    {
        Exposure exposure;
        for (; cells != 0; cells &= cells - 1) {
            const Cell cell = std::countr_zero(cells);
            for (const Side side : sides) {
                if (!contains(allCells & ~board.occupied(), neighbour(cell, side)))
                    continue;
                const int gap = ace - board.strength(cell, side);
                ++exposure.openSides;
                exposure.worstGap = std::max(exposure.worstGap, gap);
                exposure.totalGap += gap;
            }
        }
        return exposure;
    }
};

} // namespace

std::unique_ptr<const Encoding> makeEncoding(const Options& rules, int seatCount)
{
    return encodingOf<Encoder>(rules, seatCount);
}

} // namespace glasstable::triad
