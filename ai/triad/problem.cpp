#include "ai/triad/problem.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cassert>
#include <numeric>

namespace glasstable::triad {
namespace {

/// Counts the orders in which `count` cards can be played from a hand. Identical cards are one
/// choice.
std::uint64_t cardSequences(const State::Hand& hand, int count)
{
    std::uint64_t total = count == 0 ? 1 : 0;
    for (std::size_t index = 0; count > 0 && index < hand.size(); ++index) {
        if (std::ranges::find(hand, hand[index].card, &Held<Card>::card) != &hand[index])
            continue;
        State::Hand rest = hand;
        rest.removeAt(index);
        total += cardSequences(rest, count - 1);
    }
    return total;
}

/// Flips never change which moves are legal, so minimax's tree can be counted without walking it.
std::vector<std::uint64_t> minimaxNodes(const State& root, int depth)
{
    const int empty = root.board.emptyCount();
    std::vector<std::uint64_t> counts;
    std::uint64_t cellSequences = 1;
    for (int played = 0; played <= std::min(depth, empty); ++played) {
        counts.push_back(cellSequences * cardSequences(root.hands[root.toMove], (played + 1) / 2)
                         * cardSequences(root.hands[opponent(root.toMove)], played / 2));
        cellSequences *= empty - played;
    }
    return counts;
}

} // namespace

Problem::Problem(const Config& config, Seat max,
                 std::shared_ptr<const WeightedEvaluation> evaluation)
    : m_config(config), m_max(max), m_evaluation(std::move(evaluation)),
      m_isWeighted(m_evaluation && !m_evaluation->hasDefaultWeights())
{
}

PositionKey Problem::key(const State& state)
{
    // Each card is its ranks, its element, and who holds or owns it.
    constexpr std::size_t cardBytes = 6;
    std::array<char, cardBytes*(cellCount + 2 * handSize)> bytes{};
    const auto write = [&bytes](std::size_t slot, const Card& card, Seat seat) {
        std::ranges::copy(card.ranks, &bytes[slot * cardBytes]);
        bytes[slot * cardBytes + 4] = static_cast<char>(card.element);
        bytes[slot * cardBytes + 5] = static_cast<char>(seat);
    };
    for (Cell cell = 0; cell < cellCount; ++cell) {
        if (!state.board.isEmpty(cell))
            write(cell, state.board.cards[cell], state.board.owner(cell));
    }
    std::size_t slot = cellCount;
    for (const Seat seat : {0, 1}) {
        for (const Held<Card>& held : state.hands[seat])
            write(slot++, held.card, seat);
    }
    return std::hash<std::string_view>()({bytes.data(), bytes.size()});
}

std::vector<EvaluationTerm> Problem::terms(const State& state) const
{
    return m_evaluation ? m_evaluation->terms(state, m_max) : std::vector<EvaluationTerm>();
}

MoveList Problem::moves(const State& state)
{
    MoveList list;
    TriadRules::legal(state, list);
    return list;
}

State Problem::after(State state, const Move& move)
{
    Chance unused(0); // Only a deal draws on chance.
    TriadRules::apply(state, move, unused, nullptr);
    return state;
}

ShuffledProblem::ShuffledProblem(const Problem& problem, Seed seed) : Problem(problem)
{
    std::iota(m_places.begin(), m_places.end(), 0);
    Rng rng(seed, 1); // The determinizations draw from stream 0 of the same seed.
    shuffle(m_places, rng);
}

MoveList ShuffledProblem::moves(const State& state) const
{
    MoveList list = Problem::moves(state);
    std::ranges::stable_sort(list, {}, [this](const Move& move) { return m_places[move.cell]; });
    return list;
}

MoveName nameOf(const Config& config, const Move& move)
{
    const Move withoutElement{{move.card.ranks}, move.cell};
    return {.notation = TriadRules::format(move),
            .label = TriadRules::format(withoutElement),
            .phrase = TriadRules::describe(config, move),
            .tile = TriadRules::tile(move)};
}

void Problem::describe(const State& root, TreeTrace& tree) const
{
    const std::vector<Text>& names = TriadRules::info().seatNames;
    tree.heading = {Text("Search tree"), positionOf(root)};
    tree.max = {m_max, names[m_max]};
    tree.min = {opponent(m_max), names[opponent(m_max)]};
    tree.valueMeaning = Text("%1's cards minus %2's").arg(tree.max.name).arg(tree.min.name);
    if (m_isWeighted)
        tree.valueMeaning = Text("how good the position is for %1").arg(tree.max.name);
    tree.labelMeaning = Text("978A@5 is the card with those four ranks, on cell 5.");
    tree.reachesEnd = tree.settings.depth >= root.board.emptyCount();
    tree.minimaxByDepth = minimaxNodes(root, tree.settings.depth);
}

std::shared_ptr<const Json> positionOf(const State& state)
{
    return std::make_shared<const Json>(
        TriadRules::toJson(TriadRules::view(state, Observers::all())));
}

Determinizations::Determinizations(const View& view, int count, Seed seed)
    : isSampled(hasHiddenCards(view))
{
    assert(count > 0);
    Rng rng(seed);
    while (std::ssize(states) < (isSampled ? count : 1))
        states.push_back(TriadRules::sample(view, rng));
}

} // namespace glasstable::triad
