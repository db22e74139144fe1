#include "ai/tolak/grid.h"

#include "ai/tolak/solver.h"

#include <algorithm>
#include <numeric>

namespace glasstable::tolak {
namespace {

using Reading = GridTrace::Reading;

GridTrace gridAt(const Config& config, const Values& closed, int round)
{
    const auto count = static_cast<int>(closed.size());
    const Money sum = std::accumulate(closed.begin(), closed.end(), Money{0});
    const auto amount = [&config](Money money) { return amountOf(money, config.decimals()); };
    GridTrace grid;
    grid.heading.title = Text("Table of winning chances (TPK)");
    grid.round = round;
    grid.lastRound = roundCount;
    // These are the paper's standards for a good banker.
    grid.rejectedStandard = 0.6;
    grid.acceptedStandard = 0.4;
    grid.isLastOffer = config.mode == Mode::Arena || round == roundCount;
    grid.mayPrune = config.has(Tool::PrunedGrid);
    grid.formulaColumns = offerChoices;
    grid.formula =
        Text("In round %1 the banker offers (%2 + n)% of the mean of the closed boxes, %3 / %4.")
            .arg(round)
            .arg(config.formula.percent(round, 0))
            .arg(amount(sum))
            .arg(count);
    for (const Money value : closed)
        grid.values.push_back(amount(value));
    for (int n = 0; n < offerChoices; ++n) {
        const Number offer = amount(config.formula.offer(round, n, sum, count));
        grid.columns.push_back({Text("n = %1").arg(n), offer,
                                Text("(%1 + %2)% × %3 / %4 = %5.")
                                    .arg(config.formula.percent(round, 0))
                                    .arg(n)
                                    .arg(amount(sum))
                                    .arg(count)
                                    .arg(offer)});
    }
    return grid;
}

/// The banker's exact chance of winning after making an offer.
double bankersChance(const View& view, const Offer& offer, const Job& job)
{
    return 1
           - std::max(chanceOnAccepting(view.closedAfter(offer.opened), offer.amount),
                      chanceOnRejecting(view, offer, job));
}

Text assumptionOf(const View& view)
{
    if (view.config.mode == Mode::Pesta)
        return Text("These are the chances of beating the banker. In Pesta, the contestant with "
                    "the most money wins.");
    const auto followsFormula = [&view](const Offer& offer) {
        const GridTrace grid = gridAt(view.config, view.closedAfter(offer.opened), offer.round());
        const double amount = amountOf(offer.amount, view.config.decimals()).value;
        return std::ranges::any_of(
            grid.columns, [amount](const auto& column) { return column.offer.value == amount; });
    };
    return std::ranges::all_of(view.offers, followsFormula)
               ? Text("The solver assumes that the banker picks n at random.")
               : Text("The solver assumes that the banker picks n at random. This banker does not "
                      "follow the formula, and can hold any play to 50%.");
}

bool hasOfferOnTable(const View& view)
{
    return view.phase >= Phase::Answer && !view.offers.empty();
}

} // namespace

GridTrace gridOf(const View& view)
{
    GridTrace grid = gridAt(view.config, view.closed(), view.round());
    if (hasOfferOnTable(view))
        markOffer(grid, view, view.offers.back().amount);
    return grid;
}

void markOffer(GridTrace& grid, const View& view, Money amount)
{
    const Number offer = amountOf(amount, view.config.decimals());
    const auto column = std::ranges::find(grid.columns, offer.value,
                                          [](const auto& each) { return each.offer.value; });
    grid.offered = static_cast<int>(column - grid.columns.begin());
    if (column == grid.columns.end())
        grid.columns.push_back(
            {Text("Capped"), offer, Text("%1 is not one of the formula's offers.").arg(offer)});
}

void addAnalysis(GridTrace& grid, const View& view, bool solves, const Job& job)
{
    const bool maySolve = solves && view.config.has(Tool::Solver);
    const std::vector<double> shares = bankersShares(view);
    // Solve the earliest offer first, because its table also covers all the later ones.
    for (std::size_t index = 0; index < view.offers.size(); ++index) {
        const Offer& offer = view.offers[index];
        grid.history.push_back(
            {offer.round(), shares[index],
             maySolve ? std::optional(bankersChance(view, offer, job)) : std::nullopt});
    }
    grid.assumption = assumptionOf(view);
    const bool mayOpen = view.phase == Phase::Open && view.config.mode != Mode::Arena;
    if (maySolve && hasOfferOnTable(view))
        grid.playingOn = chanceOnRejecting(view, view.offers.back(), job);
    else if (maySolve && mayOpen && view.closedCount() <= maxBoxesSolved)
        grid.playingOn = chanceOnOpening(view, static_cast<int>(view.opened.size()), job);
}

std::vector<double> bankersShares(const View& view)
{
    std::vector<double> shares;
    for (const Offer& offer : view.offers) {
        const bool wasAccepted = &offer == &view.offers.back() && view.phase == Phase::Over
                                 && view.contestants[view.contestant()].took == offer.amount;
        const GridTrace grid = gridAt(view.config, view.closedAfter(offer.opened), offer.round());
        shares.push_back(grid.bankersShare(wasAccepted ? Reading::Accepted : Reading::Rejected));
    }
    return shares;
}

} // namespace glasstable::tolak
