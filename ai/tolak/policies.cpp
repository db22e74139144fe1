#include "ai/tolak/policies.h"

#include "ai/algorithms/expected_utility.h"
#include "ai/tolak/solver.h"

#include <cmath>

namespace glasstable::tolak {
namespace {

using Kind = Move::Kind;

Choice answer(bool accepts, const Text& why)
{
    return {{accepts ? Kind::Accept : Kind::Reject},
            (accepts ? Text("Accepts: %1") : Text("Rejects: %1")).arg(why)};
}

Number percent(double share)
{
    return Number::percent(share, 1);
}

} // namespace

Choice answerAtRandom(const PolicyInput& input)
{
    return answer(input.rng.below(2) == 0, Text("it tossed a coin."));
}

Choice answerByGrid(const PolicyInput& input)
{
    const GridTrace& grid = input.grid;
    return answer(
        grid.gridAccepts(),
        Text("the bot puts the offer's chance of winning at %1, and accepts only above %2.")
            .arg(percent(grid.accepting(grid.offered.value())))
            .arg(Number::percent(grid.isLastOffer ? 0.5 : grid.threshold)));
}

Choice answerExactly(const PolicyInput& input)
{
    GridTrace& grid = input.grid;
    grid.playingOn = chanceOnRejecting(input.view, input.view.offers.back(), input.job);
    return answer(grid.solverAccepts(), Text("accepting wins %1 of the time, and rejecting %2.")
                                            .arg(percent(grid.accepting(grid.offered.value())))
                                            .arg(percent(*grid.playingOn)));
}

Policy answerByUtility(int risk, int wealth)
{
    return [risk, wealth](const PolicyInput& input) {
        // Wealth is in old rupiah, and shrinks with the board.
        const double scaledWealth =
            wealth * static_cast<double>(input.view.config.board()[0]) / defaultBoard[0];
        const Money worth =
            std::llround(certaintyEquivalent(input.view.closed(), risk, scaledWealth));
        return answer(input.view.offers.back().amount > worth,
                      Text("for this contestant, keeping the box is worth as much as a sure %1.")
                          .arg(input.view.config.money(worth)));
    };
}

Choice offerAtRandom(const PolicyInput& input)
{
    const auto n = static_cast<int>(input.rng.below(offerChoices));
    return {{Kind::OfferN, n},
            Text("the banker's formula sets the amount, with a bonus that is picked at random.")};
}

Choice offerByGrid(const PolicyInput& input)
{
    const auto betterAnswer = [&input](int n) {
        return 0.5 + std::abs(input.grid.accepting(n) - 0.5);
    };
    int best = 0;
    for (int n = 1; n < offerChoices; ++n) {
        // A tie goes to the higher n. The margin is far below one row's share.
        if (betterAnswer(n) < betterAnswer(best) + 1e-9)
            best = n;
    }
    return {{Kind::OfferN, best},
            Text("of the amounts that the banker may offer, this one makes accepting or rejecting "
                 "the hardest choice.")};
}

Choice offerCapped(const PolicyInput& input)
{
    if (input.view.config.mode == Mode::Duel)
        return offerByGrid(input); // A duel's banker may only pick n.
    Choice drawn = offerAtRandom(input);
    const auto n = static_cast<int>(drawn.move.number);
    const Money capped = cappedOffer(input.view, n);
    if (capped == input.view.offerFor(n))
        return drawn;
    return {{Kind::OfferAmount, capped},
            Text("the offer is capped, so that accepting wins no more than half the time.")};
}

Money offerIn(const Move& move, const View& view)
{
    if (move.kind == Move::Kind::OfferN)
        return view.offerFor(static_cast<int>(move.number));
    return move.kind == Move::Kind::Accept ? view.offers.back().amount : move.number;
}

} // namespace glasstable::tolak
