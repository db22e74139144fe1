#include "ai/tolak/solver.h"

#include <bit>
#include <deque>
#include <mutex>

namespace glasstable::tolak {
namespace {

using TablePtr = std::shared_ptr<const ValueTable>;

/// The latest few tables. A game's later positions are subsets of its earlier ones.
class TableShelf {
public:
    TablePtr tableFor(const View& view, const Values& closed, const Job& job)
    {
        const Formula formula = view.config.formula;
        std::unique_lock lock(m_mutex);
        for (const TablePtr& table : m_tables) {
            if (table->covers(closed, formula))
                return table;
        }
        // Other threads wait for a table of the whole board, as they all need the same one.
        const bool isShared = job.isOneOfMany && view.board == view.config.board();
        if (m_tables.size() == tablesKept)
            m_tables.pop_back();
        if (!isShared)
            lock.unlock();
        auto table = std::make_shared<const ValueTable>(isShared ? view.closedAfter(0) : closed,
                                                        formula, job);
        if (!isShared)
            lock.lock();
        m_tables.push_front(table);
        m_tables.resize(std::min(m_tables.size(), tablesKept));
        return table;
    }

private:
    static constexpr std::size_t tablesKept = 2;

    std::mutex m_mutex;
    std::deque<TablePtr> m_tables;
};

} // namespace

ValueTable::ValueTable(const Values& values, Formula formula, const Job& job)
    : m_values(values), m_formula(formula), m_chances(std::size_t{1} << values.size())
{
    // Counting up sets one bit and clears all below it, which changes the sum by a known amount.
    std::array<Money, boxCount> change{};
    Money below = 0;
    for (std::size_t bit = 0; bit < values.size(); ++bit) {
        change[bit] = values[bit] - below;
        below += values[bit];
    }
    Money sum = 0;
    for (Mask closed = 1; closed < m_chances.size(); ++closed) {
        job.checkpoint(closed);
        sum += change[std::countr_zero(closed)];
        const bool hasOffer = endsRound(std::popcount(closed));
        m_chances[closed] =
            static_cast<float>(hasOffer ? beforeOffer(closed, sum) : meanAfterOpening(closed));
    }
}

bool ValueTable::covers(const Values& closed, Formula formula) const
{
    return formula == m_formula && maskOf(closed);
}

std::optional<ValueTable::Mask> ValueTable::maskOf(const Values& closed) const
{
    Mask mask = 0;
    std::size_t found = 0;
    for (std::size_t bit = 0; bit < m_values.size() && found < closed.size(); ++bit) {
        if (m_values[bit] == closed[found]) {
            mask |= 1U << bit;
            ++found;
        }
    }
    return found == closed.size() ? std::optional(mask) : std::nullopt;
}

/// The held box is as likely to be any value as the others, so each is as likely to go next.
double ValueTable::meanAfterOpening(Mask closed) const
{
    double sum = 0;
    for (Mask left = closed; left != 0; left &= left - 1)
        sum += m_chances[closed ^ (left & (0 - left))];
    return sum / std::popcount(closed);
}

double ValueTable::beforeOffer(Mask closed, Money sum) const
{
    const int count = std::popcount(closed);
    const int round = roundWith(count);
    const double playingOn = meanAfterOpening(closed);
    double total = 0;
    for (int n = offerChoices - 1; n >= 0; --n) {
        const double chance = accepting(closed, m_formula.offer(round, n, sum, count));
        // If this offer is not worth taking, no lower one is.
        if (round < roundCount && chance <= playingOn)
            return (total + (n + 1) * playingOn) / offerChoices;
        total += round < roundCount ? chance : std::max(chance, 1 - chance);
    }
    return total / offerChoices;
}

double ValueTable::accepting(Mask closed, Money offer) const
{
    const auto [firstEqual, firstAbove] = std::ranges::equal_range(m_values, offer);
    const auto closedBefore = [&](const Money* value) {
        return std::popcount(closed & ((1U << (value - m_values.begin())) - 1));
    };
    return (closedBefore(firstEqual) + closedBefore(firstAbove)) / (2.0 * std::popcount(closed));
}

double chanceOnOpening(const View& view, int opened, const Job& job)
{
    static TableShelf shelf;
    const Values closed = view.closedAfter(opened);
    return shelf.tableFor(view, closed, job)->playingOn(closed);
}

double chanceOnRejecting(const View& view, const Offer& offer, const Job& job)
{
    if (view.config.mode == Mode::Arena || roundWith(boxCount - offer.opened) == roundCount)
        return 1 - chanceOnAccepting(view.closedAfter(offer.opened), offer.amount);
    return chanceOnOpening(view, offer.opened, job);
}

bool answeredAsSolverWould(const View& end, const Job& job)
{
    return std::ranges::all_of(end.offers, [&](const Offer& offer) {
        const bool wasAccepted =
            &offer == &end.offers.back() && end.contestants[end.contestant()].took;
        const double lead = chanceOnAccepting(end.closedAfter(offer.opened), offer.amount)
                            - chanceOnRejecting(end, offer, job);
        return (wasAccepted ? lead : -lead) > -sameChance;
    });
}

} // namespace glasstable::tolak
