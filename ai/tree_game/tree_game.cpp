#include "ai/tree_game/tree_game.h"

#include "core/base/strings.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace glasstable {
namespace {

constexpr int treeSeats = 2;

void copySubtree(const TypedTree& from, int node, TypedTree& to, int parent)
{
    const TypedTree::Node& original = from.nodes()[node];
    const int copy = to.add(original.name, parent, original.value);
    to.setMover(copy, original.mover);
    if (original.probability && parent >= 0)
        to.setProbability(copy, *original.probability);
    for (const int child : original.children)
        copySubtree(from, child, to, copy);
}

bool isChanceNode(const TypedTree& tree, int node)
{
    return !tree.isOver(node) && tree.moverAt(node) == Mover::Chance;
}

std::optional<Seat> actorAt(const TreePosition& at)
{
    if (at.tree->isOver(at.node) || isChanceNode(*at.tree, at.node))
        return std::nullopt;
    return at.tree->isMaxToMove(at.node) ? 0 : 1;
}

std::vector<std::string> movesAt(const TreePosition& at)
{
    std::vector<std::string> names;
    if (actorAt(at)) {
        std::ranges::transform(at.tree->moves(at.node), std::back_inserter(names),
                               [&](int child) { return at.tree->nodes()[child].name; });
    }
    return names;
}

Text whyNotAChild(const TreePosition& at, std::string_view move)
{
    if (std::ranges::count(movesAt(at), trimmed(move)) > 0)
        return {};
    return Text("The node %1 has no child with that name.").arg(at.tree->nodes()[at.node].name);
}

/// Throws InputError unless the move is legal.
int childNamed(const TreePosition& at, std::string_view move)
{
    if (const Text reason = whyNotAChild(at, move); !reason.isEmpty())
        throw InputError(Text("%1 is not a legal move. %2").arg(excerpt(move)).arg(reason));
    const std::vector<std::string> names = movesAt(at);
    return at.tree->moves(at.node)[std::ranges::find(names, trimmed(move)) - names.begin()];
}

/// Lists the nodes at which play goes on after it reaches `node`, through any chance nodes.
ChanceOutcomes<int> landingsFrom(const TypedTree& tree, int node)
{
    if (!isChanceNode(tree, node))
        return {{1, node, Text::plain(tree.nodes()[node].name)}};
    ChanceOutcomes<int> landings;
    for (const int child : tree.moves(node)) {
        for (ChanceOutcome<int>& landing : landingsFrom(tree, child)) {
            landing.probability *= tree.probability(node, child);
            if (landing.probability > 0)
                landings.push_back(std::move(landing));
        }
    }
    return landings;
}

int drawLanding(const TypedTree& tree, int node, Chance& chance)
{
    if (!isChanceNode(tree, node))
        return node;
    constexpr std::size_t resolution = std::size_t{1} << 30U;
    double left = static_cast<double>(chance.below(resolution)) / resolution;
    const ChanceOutcomes<int> landings = landingsFrom(tree, node);
    for (const ChanceOutcome<int>& landing : landings) {
        left -= landing.probability;
        if (left < 0)
            return landing.view;
    }
    return landings.back().view;
}

SeatOutcome outcomeOfPayoff(double payoff)
{
    const Result result = payoff == 0 ? Result::Draw : (payoff > 0 ? Result::Win : Result::Loss);
    return {result,
            std::llround(std::clamp(payoff, -TreeTrace::valueLimit, TreeTrace::valueLimit))};
}

class TreeView final : public AnyView, public Erased::Holder<TreePosition> {
public:
    explicit TreeView(const TreePosition& at) : Holder<TreePosition>{at} {}

    Text whyIllegal(std::string_view move) const override { return whyNotAChild(value, move); }
    std::string complete(std::string_view typed) const override
    {
        return treeGame().normalise(typed);
    }
    std::optional<int> role(Seat /*seat*/) const override { return std::nullopt; }
    bool isOut(Seat /*seat*/) const override { return false; }
    StatePtr sample(Rng& rng) const override;
    bool equals(const AnyView& other) const override { return toJson() == other.toJson(); }

    Json toJson() const override
    {
        const TypedTree::Node& node = value.tree->nodes()[value.node];
        const bool isLeaf = node.children.empty();
        return {{"name", node.name},
                {"kind",
                 isLeaf ? "leaf" : TypedTree::moverNames.at(static_cast<std::size_t>(node.mover))},
                {"value", treeValueJson(node.value)},
                {"values", Json::array({treeValueJson(node.value), treeValueJson(-node.value)})},
                {"tree", isLeaf ? node.name + "=" + TypedTree::formatValue(node.value)
                                : value.subtree().toString()}};
    }

    ChanceOutcomes<ViewPtr> outcomes(std::string_view move) const override
    {
        ChanceOutcomes<ViewPtr> views;
        for (const auto& [probability, node, name] :
             landingsFrom(*value.tree, childNamed(value, move)))
            views.push_back(
                {probability, std::make_shared<TreeView>(TreePosition{value.tree, node}), name});
        return views;
    }
};

class TreeState final : public AnyState {
public:
    explicit TreeState(TreePosition at) : m_at(std::move(at)) {}

    int seatCount() const override { return treeSeats; }
    std::optional<Seat> actor() const override { return actorAt(m_at); }
    std::vector<std::string> legalMoves() const override { return movesAt(m_at); }
    std::optional<Clock> clock() const override { return std::nullopt; }
    ViewPtr view(Observers /*observers*/) const override
    {
        return std::make_shared<TreeView>(m_at);
    }
    Json toPosition() const override { return TreeView(m_at).toJson(); }

    Transition after(std::string_view move, Chance& chance) const override
    {
        return {enter(childNamed(m_at, move), chance), {}};
    }

    StatePtr afterLegalMove(std::size_t index, Chance& chance) const override
    {
        return enter(m_at.tree->moves(m_at.node)[index], chance);
    }

    Outcome playout(Rng& rng) const override
    {
        if (!actor())
            return outcome();
        Chance chance(rng.next());
        return afterLegalMove(rng.below(m_at.tree->moves(m_at.node).size()), chance)->playout(rng);
    }

    Outcome outcome() const override
    {
        const double payoff = m_at.tree->evaluate(m_at.node);
        return {{outcomeOfPayoff(payoff), outcomeOfPayoff(-payoff)}};
    }

private:
    StatePtr enter(int child, Chance& chance) const
    {
        return std::make_shared<TreeState>(
            TreePosition{m_at.tree, drawLanding(*m_at.tree, child, chance)});
    }

    TreePosition m_at;
};

StatePtr TreeView::sample(Rng& /*rng*/) const
{
    return std::make_shared<TreeState>(value);
}

class TreeGame final : public Game {
public:
    const GameInfo& info() const override
    {
        static const GameInfo about{.id = "tree",
                                    .title = Text("Typed tree"),
                                    .summary = {},
                                    .algorithm = {},
                                    .length = {},
                                    .seatNames = {Text("Max"), Text("Min")},
                                    .options = {}};
        return about;
    }

    StatePtr start(const Options& /*rules*/, int /*seatCount*/, Chance& /*chance*/) const override
    {
        return stateAt(TypedTree::figureOne(), 0);
    }

    /// Only "tree" is read. A view's other keys follow from it.
    StatePtr fromPosition(const Options& /*rules*/, int /*seatCount*/, const JsonField& position,
                          Chance& /*chance*/) const override
    {
        position.allowOnly({"tree", "name", "kind", "value", "values"});
        const JsonField field = position["tree"];
        const std::string text = field.toFileText();
        // A tree must have a move, so a lone leaf is read as the child of an extra root.
        const bool isLeaf = text.find_first_of("([") == std::string::npos;
        const TypedTree tree =
            field.blame([&] { return TypedTree::read(isLeaf ? "(" + text + ")" : text); });
        if (isLeaf && tree.nodes().size() > 2)
            field.refuse(Text("Put one pair of brackets around the whole tree."));
        if (isChanceNode(tree, 0))
            field.refuse(Text("The root is a chance node, so there is no move to choose."));
        return stateAt(tree, isLeaf ? 1 : 0);
    }

    std::string normalise(std::string_view move) const override
    {
        if (trimmed(move).empty())
            throw InputError(Text("A move in a typed tree is the name of a child, such as B."));
        return excerpt(trimmed(move));
    }

    Text describe(std::string_view move) const override { return Text::plain(normalise(move)); }
    Text describe(const Options& /*rules*/, int /*seatCount*/, std::string_view move) const override
    {
        return describe(move);
    }

private:
    static StatePtr stateAt(const TypedTree& tree, int node)
    {
        return std::make_shared<TreeState>(TreePosition{std::make_shared<TypedTree>(tree), node});
    }
};

} // namespace

TypedTree TreePosition::subtree() const
{
    TypedTree part;
    copySubtree(*tree, node, part, -1);
    return part;
}

const Game& treeGame()
{
    static const TreeGame game;
    return game;
}

Observation observeTree(const TypedTree& tree, Seed seed)
{
    const TreePosition root{std::make_shared<TypedTree>(tree), 0};
    const Seat seat = actorAt(root).value_or(0);
    return {.seat = seat,
            .view = std::make_shared<TreeView>(root),
            .events = {std::make_shared<History>(), Observers::of(seat)},
            .moves = movesAt(root),
            .seed = seed,
            .seatSeed = seed,
            .game = &treeGame(),
            .rules = std::make_shared<Options>(treeGame().info().defaultRules()),
            .seatCount = treeSeats};
}

} // namespace glasstable
