#include "ai/tolak/encoding.h"

#include "ai/encoding/encoding_adapter.h"
#include "ai/tolak/policies.h"
#include "core/tolak/rules.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace glasstable::tolak {
namespace {

class Encoder {
public:
    using GameRules = TolakRules;

    static void observe(VectorWriter& out, const View& view, Seat seat)
    {
        const Values closed = view.closed();
        const Money offer = view.phase == Phase::Answer ? view.offers.back().amount : 0;

        out.oneHot({"phase", "One-hot: hold a box, open one, offer, answer, over."}, phaseCount,
                   view.phase);
        out.flag({"to_move", "It is your turn."}, !view.isOver() && view.toMove == seat);
        out.flag({"contestant", "You are a contestant, and not the banker."},
                 view.isContestant(seat));
        out.oneHot({"round", "The round, one-hot."}, roundCount, view.round() - 1);
        out.flag({"last_offer", "Rejecting this round's offer ends the game."}, view.isLastOffer());
        out.each({"free_boxes", "The boxes that are neither open nor held."}, boxCount,
                 [&](Box box) { return view.isFree(box); });
        out.each({"closed_values", "Each value of the board, lowest first, or 0 once it is opened. "
                                   "Money is on a log scale, on which 10^12 is 1."},
                 boxCount, [&](int index) {
                     // A hand-written board may repeat a value.
                     const Money value = view.board[index];
                     const auto earlier =
                         std::count(view.board.begin(), view.board.begin() + index, value);
                     return std::ranges::count(closed, value) > earlier ? logOf(value) : 0;
                 });
        out.number({"closed_count", "The fraction of the boxes that are closed."},
                   fractionOf(closed.size(), boxCount));
        out.number({"closed_mean", "The mean of the closed values."}, logOf(meanOf(closed)));
        out.number({"offer", "The offer on the table."}, logOf(offer));
        out.number({"offer_chance", "The chance that this offer is above the held box's value."},
                   chanceOnAccepting(closed, offer));
        out.each({"offer_shares", "Each offer so far, over the mean of the values then closed."},
                 roundCount, [&](int index) {
                     if (index >= std::ssize(view.offers))
                         return 0.0;
                     const Offer& made = view.offers[index];
                     return fractionOf(made.amount, meanOf(view.closedAfter(made.opened)));
                 });
        const auto contestantAt = [&](int place) {
            return view.contestants[RelativeSeats{seat, 2}.at(place)];
        };
        out.each({"accepted", "The offer that you took, and the one that the other seat took."}, 2,
                 [&](int place) { return logOf(contestantAt(place).took.value_or(0)); });
        out.each({"held_values", "The values in your box and the other seat's, once revealed."}, 2,
                 [&](int place) {
                     const std::optional<Box> box = contestantAt(place).box;
                     return box ? logOf(view.contents[*box]) : 0;
                 });
        observeMode(out, view);
    }

    static constexpr const char* actionsMeaning =
        "The ids 0 to 25 hold a box, 26 to 51 open one, and 52 to 57 offer with n from 0 to 5. The "
        "id 58 offers the amount capped below the middle value, and 59 the amount raised above the "
        "lower of two. The ids 60 to 63 are accept, reject, timeout and deal.";
    static int actionCount() { return firstIds.back() + 1; }
    static int actionOf(const View& view, Seat /*seat*/, const Move& move)
    {
        const int first = firstIds.at(static_cast<std::size_t>(move.kind));
        if (move.kind != Move::Kind::OfferAmount)
            return first + static_cast<int>(move.number);
        // If the cap lowers any offer, it lowers the highest one.
        constexpr int highest = offerChoices - 1;
        const bool isLowered =
            move.number == cappedOffer(view, highest) && move.number < view.offerFor(highest);
        return first + (isLowered ? 0 : 1);
    }

    static void describeMove(VectorWriter& out, const View& view, Seat /*seat*/, const Move& move)
    {
        using enum Move::Kind;
        const Values closed = view.closed();
        const bool isOffer = move.kind == OfferN || move.kind == OfferAmount;
        const Money amount = isOffer || move.kind == Accept ? offerIn(move, view) : 0;
        const double chance = chanceOnAccepting(closed, amount);

        out.oneHot({"kind", "One-hot: hold, open, offer by n, offer an amount, accept, reject, "
                            "timeout, deal."},
                   static_cast<int>(firstIds.size()), move.kind);
        out.number({"share", "The amount offered or accepted, over the mean closed value."},
                   fractionOf(amount, meanOf(closed)));
        out.number({"accept_chance", "The chance that accepting wins, for accept."},
                   move.kind == Accept ? chance : 0);
        out.number({"offer_chance", "The chance that accepting would win, for an offer."},
                   isOffer ? chance : 0);
        out.number({"offer_clarity", "How far that chance is from 0.5, times 2."},
                   isOffer ? std::abs(2 * chance - 1) : 0);
        out.number({"rounds_left", "The offers still to come, over 8, for reject."},
                   move.kind == Reject && !view.isLastOffer()
                       ? fractionOf(roundCount - view.round(), roundCount)
                       : 0);
    }

private:
    static constexpr int phaseCount = static_cast<int>(Phase::Over) + 1;
    /// The first id of each kind of move.
    static constexpr std::array firstIds{0, 26, 52, 58, 60, 61, 62, 63};

    static void observeMode(VectorWriter& out, const View& view)
    {
        if (view.config.mode == Mode::Pesta) {
            out.oneHot({"secret_answer", "Your answer while it is secret: reject, accept."}, 2,
                       view.secret.value_or(false), view.secret.has_value());
        }
        if (view.config.mode == Mode::Duel) {
            const Verdict first = view.firstGame.value_or(Verdict());
            out.oneHot({"first_result", "The first game's result for its contestant, who is now "
                                        "the banker: loss, draw, win."},
                       3, first.result, view.firstGame.has_value());
            out.number({"first_money", "What that contestant took home."}, logOf(first.money));
        }
    }

    static double meanOf(const Values& values)
    {
        return fractionOf(std::reduce(values.begin(), values.end()), values.size());
    }

    static double logOf(auto money)
    {
        return std::log1p(static_cast<double>(money)) / std::log1p(static_cast<double>(maxMoney));
    }
};

} // namespace

std::unique_ptr<const Encoding> makeEncoding(const Options& rules, int seatCount)
{
    return encodingOf<Encoder>(rules, seatCount);
}

} // namespace glasstable::tolak
