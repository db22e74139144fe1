#include "ai/tolak/offer_problem.h"

#include "ai/tolak/solver.h"

#include <bit>
#include <cassert>
#include <cmath>
#include <numeric>

namespace glasstable::tolak {
namespace {

using Stage = OfferProblem::Position::Stage;

/// Lists the subsets of `set` that have `size` members.
std::vector<OfferProblem::Amounts> subsetsOf(OfferProblem::Amounts set, int size)
{
    if (size == 0)
        return {0};
    std::vector<OfferProblem::Amounts> subsets;
    while (set != 0) {
        const OfferProblem::Amounts lowest = set & (0 - set);
        set ^= lowest;
        for (const OfferProblem::Amounts others : subsetsOf(set, size - 1))
            subsets.push_back(lowest | others);
    }
    return subsets;
}

} // namespace

OfferProblem::OfferProblem(const View& view, Utility utility, const Job& job)
    : m_view(view), m_closed(view.closed()), m_utility(utility)
{
    assert(view.phase == Phase::Answer);
    const double largest = amountOf(m_closed.back(), m_view.config.decimals()).value;
    for (const double unit : {1e3, 1e6})
        m_unit = largest >= 10 * unit ? unit : m_unit;
    if (!reachesEnd() && utility.kind == Utility::Kind::Win)
        m_chanceOnRejecting = chanceOnRejecting(view, view.offers.back(), job);
}

OfferProblem::Position OfferProblem::root() const
{
    return {Stage::Answer, (Amounts{1} << m_closed.size()) - 1, offer()};
}

int OfferProblem::depth() const
{
    // A round has three levels: the answer, the boxes and the next offer.
    constexpr int levelsPerRound = 3;
    const int laterRounds =
        m_view.isLastOffer() ? 0 : roundCount - roundWith(static_cast<int>(m_closed.size()));
    return reachesEnd() ? levelsPerRound * (laterRounds + 1) : 1;
}

Mover OfferProblem::moverAt(const Position& position)
{
    return position.stage == Stage::Answer ? Mover::Max : Mover::Chance;
}

std::vector<OfferProblem::Move> OfferProblem::moves(const Position& position) const
{
    std::vector<Move> all;
    if (position.stage == Stage::Answer) {
        all = {{Move::Kind::Accept}, {Move::Kind::Reject}};
    } else if (position.stage == Stage::Open) {
        for (const Amounts left :
             subsetsOf(position.closed, std::popcount(position.closed) - boxesPerRound))
            all.push_back({Move::Kind::Open, position.closed ^ left, left});
    } else if (position.stage == Stage::Offer) {
        const Values closed = valuesOf(position.closed);
        const auto count = static_cast<int>(closed.size());
        const Money sum = std::accumulate(closed.begin(), closed.end(), Money{0});
        for (int n = 0; n < offerChoices; ++n) {
            all.push_back({.kind = Move::Kind::Offer,
                           .n = n,
                           .offer = m_view.config.formula.offer(roundWith(count), n, sum, count)});
        }
    } else {
        for (const Amounts held : subsetsOf(position.closed, 1))
            all.push_back({Move::Kind::Reveal, position.closed ^ held, held});
    }
    return all;
}

/// The outcomes of each chance node are equally likely.
double OfferProblem::probability(const Position& position, const Move& /*outcome*/)
{
    static_assert(boxesPerRound == 3);
    const double count = std::popcount(position.closed);
    if (position.stage == Stage::Open)
        return 6 / (count * (count - 1) * (count - 2));
    return position.stage == Stage::Offer ? 1.0 / offerChoices : 1 / count;
}

OfferProblem::Position OfferProblem::after(Position position, const Move& move) const
{
    switch (move.kind) {
    case Move::Kind::Accept:
        // The held box decides who wins, but it no longer changes the money.
        position.stage = m_utility.kind == Utility::Kind::Win ? Stage::Reveal : Stage::Over;
        position.hasAccepted = true;
        break;
    case Move::Kind::Reject:
        position.stage = m_view.isLastOffer() || std::popcount(position.closed) == 2 ? Stage::Reveal
                                                                                     : Stage::Open;
        break;
    case Move::Kind::Offer:
        position.stage = Stage::Answer;
        position.offer = move.offer;
        break;
    case Move::Kind::Open:
    case Move::Kind::Reveal:
        position.stage = move.kind == Move::Kind::Open ? Stage::Offer : Stage::Over;
        position.closed = move.left;
        break;
    }
    return position;
}

/// At the end of the game this is the utility. Where the search stops early, it is the expected
/// utility of taking no more offers, except that the solver gives the chance of winning.
double OfferProblem::evaluate(const Position& position) const
{
    const Values possible = valuesOf(position.closed);
    if (m_utility.kind == Utility::Kind::Win) {
        if (position.stage == Stage::Open)
            return m_chanceOnRejecting;
        const double accepting = chanceOnAccepting(possible, position.offer);
        return position.hasAccepted ? accepting : 1 - accepting;
    }
    if (position.hasAccepted)
        return utilityOf(position.offer);
    double sum = 0;
    for (const Money held : possible)
        sum += utilityOf(held);
    return sum / static_cast<double>(possible.size());
}

Values OfferProblem::valuesOf(Amounts amounts) const
{
    Values values;
    for (; amounts != 0; amounts &= amounts - 1)
        values.append(m_closed[std::countr_zero(amounts)]);
    return values;
}

double OfferProblem::utilityOf(Money money) const
{
    const double units = amountOf(money, m_view.config.decimals()).value / m_unit;
    return m_utility.kind == Utility::Kind::RiskAverse ? std::pow(units, 1 - m_utility.riskAversion)
                                                       : units;
}

} // namespace glasstable::tolak
