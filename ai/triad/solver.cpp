#include "ai/triad/solver.h"

#include "core/triad/capture.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

namespace glasstable::triad {

namespace {

/// With fewer empty cells, searching is cheaper than using the transposition table or ordering the
/// moves.
constexpr int minEmptyForTable = 4;

/// The weights of the move ordering. They change how many nodes are searched, and never a
/// position's value. They were tuned for the fewest nodes on random deals; the deals and the tuning
/// procedure were not recorded.
namespace ordering {
constexpr int base = 1000;
constexpr int flip = 14;
/// The penalty for each own card that the opponent can flip next. The first such card counts twice.
constexpr int exposed = 4;
/// The penalty for flipping a card that the opponent can flip back.
constexpr int flipExposed = 8;
/// The penalty if the card played can be flipped. Each way to flip it costs 1 more.
constexpr int takeable = 12;
/// Playing a card costs 1 for this much strength, so that strong cards are kept.
constexpr int strengthPerPoint = 32;
} // namespace ordering

/// All ones on each side whose set is not empty.
constexpr BySide whereAny(BySide sets)
{
    return ((sets + onEverySide(0x7fff)) >> 15U & onEverySide(1)) * 0xffff;
}

} // namespace

Solver::Solver(const State& root, const Job& job)
    : m_config(root.config), m_job(job),
      m_tables(root), m_root{{root.board.owned[root.toMove],
                              root.board.owned[opponent(root.toMove)], m_tables.hands[root.toMove],
                              m_tables.hands[opponent(root.toMove)]},
                             m_tables.rootMarks},
      m_board(root.board),
      m_transpositions(std::size_t{1} << std::clamp(3 * root.board.emptyCount() - 7, 0, 17))
{
}

int Solver::value()
{
    return exactValue(m_root);
}

MoveList Solver::promisingMoves()
{
    return promisingMoves(m_root);
}

MoveList Solver::promisingMoves(const Position& position)
{
    PackedMoves packed;
    const int count = scoreMoves<true>(position.node, position.marks, packed);
    std::ranges::sort(packed.begin(), packed.begin() + count, std::greater(), &PackedMove::bits);
    MoveList moves;
    for (int index = 0; index < count; ++index)
        moves.append({m_tables.cards[packed[index].card()], packed[index].cell()});
    return moves;
}

int Solver::valueAfter(const Move& move)
{
    return -exactValue(after(m_root, move));
}

// Values are even, so the mover gets `goal` exactly when the opponent falls short of `2 - goal`.
bool Solver::reaches(const Move& move, int goal)
{
    assert(goal % 2 == 0);
    return !isAtLeast(after(m_root, move), 2 - goal);
}

bool Solver::reaches(const Move& move, const Move& reply, int goal)
{
    return isAtLeast(after(after(m_root, move), reply), goal);
}

std::vector<Move> Solver::lineFrom(const Move& move, int value)
{
    std::vector<Move> line{move};
    Position position = after(m_root, move);
    // `goal` is the position's value to the player to move. A perfect move is one that keeps it.
    for (int goal = -value; position.node.empty() != 0; goal = -goal) {
        const MoveList moves = promisingMoves(position);
        const auto perfect = std::ranges::find_if(
            moves, [&](const Move& each) { return !isAtLeast(after(position, each), 2 - goal); });
        assert(perfect != moves.end());
        line.push_back(*perfect);
        position = after(position, *perfect);
    }
    return line;
}

Solver::Position Solver::after(const Position& position, const Move& move)
{
    assert(move.cell >= 0 && move.cell < cellCount && contains(position.node.empty(), move.cell));
    int card = 0;
    while (!contains(position.node.hand, card) || m_tables.cards[card] != move.card) {
        ++card;
        assert(card < cardCount);
    }
    return {position.node.after(card, move.cell, flipsByTheRules(position.node, card, move.cell)),
            position.marks.with<true>(m_tables.marksOf[move.cell][card])};
}

int Solver::exactValue(const Position& position)
{
    // Repeats null-window searches, stepping outwards from a draw because most positions are close.
    int value = 0;
    if (isAtLeast(position, value)) {
        while (isAtLeast(position, value + 2))
            value += 2;
        return value;
    }
    value -= 2;
    while (!isAtLeast(position, value))
        value -= 2;
    return value;
}

template <int Empty>
bool Solver::isAtLeast(const Position& position, int goal)
{
    const int gain = (goal + cardCount) / 2 - position.node.cards();
    if constexpr (Empty == 0) {
        return gain <= 0;
    } else {
        if (std::popcount(position.node.empty()) < Empty)
            return isAtLeast<Empty - 1>(position, goal);
        return m_config.same || m_config.plus
                   ? canGain<true, Empty>(position.node, position.marks, gain)
                   : canGain<false, Empty>(position.node, position.marks, gain);
    }
}

template <bool HasSameOrPlus, int Empty>
bool Solver::canGain(const Node& node, const Marks& marks, int gain)
{
    // Bound the result. Without Same and Plus, a card can flip only if a card in a hand beats it
    // from an empty cell.
    Cells live = node.own | node.enemy;
    if constexpr (!HasSameOrPlus && Empty > 2) {
        const BySide reach = neighboursOf[node.empty()];
        const Cells targets = onAnySide(marks.beatenByAnyOf(node.hand) & reach);
        const Cells threatened = onAnySide(marks.beatenByAnyOf(node.enemyHand) & reach);
        // A card that is still to be played can flip too, if its cell has an empty neighbour.
        const int yetToCome = std::max(0, std::popcount(onAnySide(reach) & node.empty()) - 1);
        if (gain > std::popcount(targets & node.enemy) + std::min(yetToCome, (Empty - 1) / 2))
            return false;
        if (gain <= -std::popcount(threatened & node.own) - std::min(yetToCome, Empty / 2))
            return true;
        live = targets | threatened;
    }
    if constexpr (Empty < minEmptyForTable) {
        return anyMoveGains<HasSameOrPlus, Empty>(node, marks, gain);
    } else {
        m_job.checkpoint(++m_nodes);
        // The transposition table's key leaves out the cards that can no longer flip, so that many
        // more positions share an entry.
        const std::uint64_t cards = (node.played & nibblesOf[live]) | nibblesOf[allCells ^ live];
        const std::uint64_t key = cards << 28U | node.empty() << 19U | (node.own & live) << 10U
                                  | node.hand | node.enemyHand;
        constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15ULL;
        Entry& slot = m_transpositions[(key * goldenRatio >> 40U) & (m_transpositions.size() - 1)];
        Entry known = slot.key == key ? slot : Entry{key};
        if (gain <= known.lowest || gain > known.highest)
            return gain <= known.lowest;

        const bool gains = anyPromisingMoveGains<HasSameOrPlus, Empty>(node, marks, gain);
        (gains ? known.lowest : known.highest) = gains ? gain : gain - 1;
        slot = known;
        return gains;
    }
}

template <bool HasSameOrPlus, int Empty>
inline bool Solver::anyMoveGains(const Node& node, const Marks& marks, int gain)
{
    for (Cells cells = node.empty(); cells != 0; cells &= cells - 1) {
        const Cell cell = std::countr_zero(cells);
        for (Cards cards = node.hand; cards != 0; cards &= cards - 1) {
            const int card = std::countr_zero(cards);
            const Cells flips =
                flipsOf<HasSameOrPlus>(node, card, cell, marks.beats[card], marks.facing[cell]);
            if (moveGains<HasSameOrPlus, Empty>(node, marks, card, cell, flips, gain))
                return true;
        }
    }
    return false;
}

template <bool HasSameOrPlus, int Empty>
inline bool Solver::anyPromisingMoveGains(const Node& node, const Marks& marks, int gain)
{
    // The first move often causes a cut-off, so pick the best each time instead of sorting them
    // all.
    PackedMoves packed;
    for (int left = scoreMoves<HasSameOrPlus>(node, marks, packed); left > 0; --left) {
        PackedMove* best =
            std::ranges::max_element(packed.data(), packed.data() + left, {}, &PackedMove::bits);
        const PackedMove move = std::exchange(*best, packed[left - 1]);
        if (moveGains<HasSameOrPlus, Empty>(node, marks, move.card(), move.cell(), move.flips(),
                                            gain))
            return true;
    }
    return false;
}

template <bool HasSameOrPlus, int Empty>
inline bool Solver::moveGains(const Node& node, const Marks& marks, int card, Cell cell,
                              Cells flips, int gain)
{
    // How many cards the opponent must gain to refute this move.
    const int refutingGain = 1 + std::popcount(flips) - gain;
    if (Empty <= 2 && refutingGain <= 0)
        return false;
    if constexpr (HasSameOrPlus)
        m_board.cards[cell] = m_tables.cards[card];
    const Node next = node.after(card, cell, flips);
    const Marks& added = m_tables.marksOf[cell][card];
    if constexpr (Empty > 2)
        return !canGain<HasSameOrPlus, Empty - 1>(next, marks.with<HasSameOrPlus>(added),
                                                  refutingGain);

    // The last move needs only two of the marks.
    const Cell last = std::countr_zero(next.empty());
    for (Cards cards = Empty == 2 ? next.hand : 0; cards != 0; cards &= cards - 1) {
        const int reply = std::countr_zero(cards);
        const Cells lost =
            flipsOf<HasSameOrPlus>(next, reply, last, marks.beats[reply] ^ added.beats[reply],
                                   marks.facing[last] ^ added.facing[last]);
        if (std::popcount(lost) >= refutingGain)
            return false;
    }
    return true;
}

template <bool HasSameOrPlus>
int Solver::scoreMoves(const Node& node, const Marks& marks, PackedMoves& packed)
{
    const Cells empty = node.empty();
    const BySide threats = marks.beatenByAnyOf(node.enemyHand);
    int count = 0;
    for (Cells cells = empty; cells != 0; cells &= cells - 1) {
        const Cell cell = std::countr_zero(cells);
        const BySide attackers =
            whereAny(neighboursOf[only(cell)] & onEverySide(empty)) & onEverySide(node.enemyHand);
        const Cells exposed = onAnySide(threats & neighboursOf[empty ^ only(cell)]);
        const int atRisk = std::popcount(exposed & node.own);
        const int ofCell = ordering::base - ordering::exposed * (atRisk + std::min(atRisk, 1));

        for (Cards cards = node.hand; cards != 0; cards &= cards - 1) {
            const int card = std::countr_zero(cards);
            if ((node.hand & m_tables.earlierDuplicates[card]) != 0)
                continue;
            const Cells flips =
                flipsOf<HasSameOrPlus>(node, card, cell, marks.beats[card], marks.facing[cell]);
            const int ways = std::popcount(m_tables.beatenBy[cell][card] & attackers);
            const int score = ofCell + ordering::flip * std::popcount(flips)
                              - ordering::flipExposed * std::popcount(flips & exposed)
                              - ordering::takeable * std::min(ways, 1) - ways
                              - m_tables.strength[card] / ordering::strengthPerPoint;
            packed[count++] = {static_cast<unsigned>(score << 17 | cell << 4 | card) | flips << 8U};
        }
    }
    return count;
}

template <bool HasSameOrPlus>
inline Cells Solver::flipsOf(const Node& node, int card, Cell cell, BySide beats,
                             std::uint32_t facing)
{
    const BySide enemies = neighboursOf[only(cell)] & onEverySide(node.enemy);
    if (HasSameOrPlus && enemies != 0 && m_tables.mayTriggerSameOrPlus(card, cell, facing))
        return flipsByTheRules(node, card, cell);
    // No two sides hold the same cell, so their sum is their union.
    return static_cast<Cells>(onEverySide(1) * (beats & enemies) >> 48U);
}

Cells Solver::flipsByTheRules(const Node& node, int card, Cell cell)
{
    m_board.owned = {node.own, node.enemy};
    place(m_board, m_config, 0, {m_tables.cards[card], cell}, [](const Flipped&) {});
    return node.enemy ^ m_board.owned[1];
}

} // namespace glasstable::triad
