#include "ai/triad/solver.h"

#include "core/triad/capture.h"

#include <algorithm>
#include <span>

namespace glasstable::triad {
namespace {

/// Ten cards are shared out, so every value is even and lies within this of zero.
constexpr int largestLead = 2 * handSize;
/// With fewer empty cells, searching is cheaper than remembering or sorting.
constexpr int rememberFromEmpty = 3;
constexpr int sortFromEmpty = 4;

constexpr unsigned handOf(Seat seat)
{
    return ((1U << handSize) - 1) << static_cast<unsigned>(seat * handSize);
}

Cells emptyCells(const std::array<Cells, 2>& owned)
{
    return allCells & ~(owned[0] | owned[1]);
}

} // namespace

Solver::Solver(const State& root, const Job& job)
    : m_config(root.config), m_job(job), m_start{root.board.owned, 0, root.toMove},
      m_board(root.board),
      m_table(std::size_t{1} << static_cast<unsigned>(2 * root.board.emptyCount() + 1))
{
    for (const Seat seat : {0, 1}) {
        const int first = seat * handSize;
        for (int card = first; card < first + std::ssize(root.hands[seat]); ++card) {
            m_cards[card] = root.hands[seat][card - first].card;
            m_start.inHand |= only(card);
            for (int earlier = first; earlier < card; ++earlier)
                m_earlierTwins[card] |= m_cards[earlier] == m_cards[card] ? only(earlier) : 0;
        }
    }
}

int Solver::value()
{
    return exactValue(m_start);
}

int Solver::valueAfter(const Move& move)
{
    return -exactValue(after(move));
}

int Solver::exactValue(const Node& node)
{
    // Most positions are close, so ask outwards from a draw.
    int value = 0;
    if (isAtLeast(node, value)) {
        while (isAtLeast(node, value + 2))
            value += 2;
        return value;
    }
    value -= 2;
    while (!isAtLeast(node, value))
        value -= 2;
    return value;
}

bool Solver::isAtLeast(const Node& node, int goal)
{
    m_job.checkpoint(++m_nodes);
    const int empty = std::popcount(emptyCells(node.owned));
    if (empty == 0) {
        const int cards = std::popcount(node.owned[node.toMove])
                          + std::popcount(node.inHand & handOf(node.toMove));
        return 2 * cards - largestLead >= goal;
    }
    if (empty < rememberFromEmpty)
        return anyMoveReaches(node, goal);

    const std::uint64_t key = (node.played << cellCount) | node.owned[0];
    Entry known = entryFor(key);
    if (known.key != key)
        known = {key, -largestLead, largestLead};
    if (goal <= known.lowest || goal > known.highest)
        return goal <= known.lowest;

    const bool reached =
        empty < sortFromEmpty ? anyMoveReaches(node, goal) : anyPromisingMoveReaches(node, goal);
    if (reached)
        known.lowest = static_cast<std::int16_t>(goal);
    else
        known.highest = static_cast<std::int16_t>(goal - 2);
    entryFor(key) = known;
    return reached;
}

template <class Visit>
bool Solver::anyMove(const Node& node, Visit visit)
{
    const Cards hand = node.inHand & handOf(node.toMove);
    for (Cells cells = emptyCells(node.owned); cells != 0; cells &= cells - 1) {
        for (Cards cards = hand; cards != 0; cards &= cards - 1) {
            const int card = std::countr_zero(cards);
            if ((hand & m_earlierTwins[card]) == 0 && visit(card, std::countr_zero(cells)))
                return true;
        }
    }
    return false;
}

// The mover gets `goal` or more exactly when the opponent then falls short of `2 - goal`.
bool Solver::anyMoveReaches(const Node& node, int goal)
{
    return anyMove(
        node, [&](int card, Cell cell) { return !isAtLeast(after(node, card, cell), 2 - goal); });
}

bool Solver::anyPromisingMoveReaches(const Node& node, int goal)
{
    BoundedList<Child, std::size_t{handSize} * cellCount> children;
    anyMove(node, [&](int card, Cell cell) {
        const Node next = after(node, card, cell);
        const int promise = std::popcount(next.owned[node.toMove]) - exposure(next, card, cell);
        children.append({next, card, cell, promise});
        return false;
    });

    // The first move often settles it, so pick the best each time rather than sort them all.
    for (Child* next = children.begin(); next != children.end(); ++next) {
        std::swap(*next, *std::ranges::max_element(next, children.end(), {}, &Child::promise));
        m_board.cards[next->cell] = m_cards[next->card];
        if (!isAtLeast(next->node, 2 - goal))
            return true;
    }
    return false;
}

Solver::Node Solver::after(const Node& node, int card, Cell cell)
{
    m_board.owned = node.owned;
    place(m_board, m_config, node.toMove, {m_cards[card], cell}, [](const Flipped&) {});
    return {m_board.owned, node.inHand & ~only(card), opponent(node.toMove),
            node.played
                | (static_cast<std::uint64_t>(card + 1) << static_cast<unsigned>(4 * cell))};
}

Solver::Node Solver::after(const Move& move)
{
    const auto hand = std::span(m_cards).subspan(std::size_t{handSize} * m_start.toMove);
    const auto index = static_cast<int>(std::ranges::find(hand, move.card) - hand.begin());
    return after(m_start, m_start.toMove * handSize + index, move.cell);
}

/// 1 if the opponent holds a card that beats an open side of the card just played, else 0.
int Solver::exposure(const Node& node, int card, Cell cell) const
{
    for (const Side side : sides) {
        if (!contains(emptyCells(node.owned), neighbour(cell, side)))
            continue;
        for (Cards cards = node.inHand & handOf(node.toMove); cards != 0; cards &= cards - 1) {
            if (m_cards[std::countr_zero(cards)].ranks[opposite(side)] > m_cards[card].ranks[side])
                return 1;
        }
    }
    return 0;
}

Solver::Entry& Solver::entryFor(std::uint64_t key)
{
    constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15ULL;
    return m_table[((key * goldenRatio) >> 40U) & (m_table.size() - 1)];
}

} // namespace glasstable::triad
