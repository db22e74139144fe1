#include "ui/inspectors/grid/grid_words.h"

#include <cmath>

namespace glasstable::ui {
namespace {

Text plainGridAdvice(const GridTrace& trace)
{
    if (!trace.offered || !trace.mayPrune || trace.hidesVerdict)
        return Text("Each row is an amount that the held box could contain, and each column is an "
                    "offer that the banker could make. The letter says who would win.");
    const Text advice =
        trace.gridAccepts()
            ? Text("The Chance table bot looks only at this offer, and would accept it.")
            : Text("The Chance table bot looks only at this offer, and would reject it.");
    const bool isWrong = trace.playingOn && trace.gridAccepts() != trace.solverAccepts();
    return Text::sentences(
        {advice, isWrong ? Text("Once the later offers are counted, the other answer is better.")
                         : Text()});
}

/// Names the better answer, unless the two chances look the same when they are rounded.
Text betterGridAnswer(const GridTrace& trace)
{
    const double accepting = trace.accepting(trace.offered.value());
    if (std::lround(1000 * accepting) == std::lround(1000 * trace.playingOn.value()))
        return {};
    if (trace.gridAccepts() == trace.solverAccepts())
        return trace.solverAccepts() ? Text("Accepting is better.") : Text("Rejecting is better.");
    return trace.solverAccepts() ? Text("Accepting is better. The Chance table bot rejects only "
                                        "because it follows a simple rule.")
                                 : Text("Rejecting is better. The Chance table bot accepts only "
                                        "because it follows a simple rule.");
}

} // namespace

Text gridLegend(GridTrace::Reading reading)
{
    return reading == GridTrace::Reading::Accepted ? Text(
               "Who wins if the offer is accepted: B, the banker; K, the contestant; S, a draw.")
                                                   : Text(
                                                       "Who wins if the offer is rejected: B, the "
                                                       "banker; K, the contestant; S, a draw.");
}

Text plainGridChances(const GridTrace& trace)
{
    const Number accepting = Number::percent(trace.accepting(trace.offered.value()), 1);
    if (!trace.playingOn)
        return Text("The contestant wins %1 of the time by accepting.").arg(accepting);
    const Text chances =
        Text("The contestant wins %1 of the time by accepting, and %2 by rejecting and playing on.")
            .arg(accepting)
            .arg(Number::percent(*trace.playingOn, 1));
    return Text::lines({chances, betterGridAnswer(trace)});
}

Text plainGridStep(const GridTrace& trace, GridNarrator::Step step)
{
    using enum GridNarrator::Step;
    switch (step) {
    case Offers:
        return Text("Each column is an offer that the banker could make. The offers are a share of "
                    "the average amount in the closed boxes.");
    case Cells:
        return GridNarrator(trace).step(step);
    case Count:
        return Text("If the offer is rejected, the banker wins in %1 of the %2 cells.")
            .arg(trace.bankerCells(GridTrace::Reading::Rejected))
            .arg(trace.cellCount());
    case Accepted:
        return Text("Accepting swaps the winners, because a low amount in the box is now good for "
                    "the contestant. The banker wins in %1 of the %2 cells.")
            .arg(trace.bankerCells(GridTrace::Reading::Accepted))
            .arg(trace.cellCount());
    case Pruned:
        return Text("Once the offer is known, only its column matters. If it is accepted, the "
                    "banker "
                    "wins with %1 of the %2 amounts, and the contestant's chance is %3.")
            .arg(trace.count(GridTrace::Cell::Banker, trace.offered.value(),
                             GridTrace::Reading::Accepted))
            .arg(trace.values.size())
            .arg(Number::percent(trace.accepting(trace.offered.value()), 1));
    case Advice:
        break;
    }
    return plainGridAdvice(trace);
}

} // namespace glasstable::ui
