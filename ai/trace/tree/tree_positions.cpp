#include "ai/trace/tree/tree_positions.h"

#include "core/base/json_equality.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace glasstable {
namespace {

/// Some cards may be hidden even from a view of everything, so this also plays some moves.
bool playAlike(StatePtr one, StatePtr other)
{
    constexpr int maxMoves = 12;
    Rng rng(0);
    for (int played = 0; one->view(Observers::all())->equals(*other->view(Observers::all()));
         ++played) {
        if (played == maxMoves || !one->actor())
            return true;
        const std::vector<std::string> moves = one->legalMoves();
        if (moves != other->legalMoves())
            break;
        const std::size_t move = rng.below(moves.size());
        for (StatePtr* state : {&one, &other}) {
            Chance chance(static_cast<Seed>(played));
            *state = (*state)->afterLegalMove(move, chance);
        }
    }
    return false;
}

/// A position is certain if `deal` gives the same state whatever its seed.
NodePosition dealtPosition(const std::function<StatePtr(Seed)>& deal)
{
    constexpr Seed deals = 12;
    NodePosition position{deal(0), true};
    for (Seed seed = 1; seed < deals && position.isCertain; ++seed)
        position.isCertain = playAlike(position.state, deal(seed));
    position.moves = position.state->legalMoves();
    return position;
}

NodePosition rootPosition(const TreeTrace& tree, const Observation& observation)
{
    const std::shared_ptr<const Json>& position = tree.heading.position;
    if (!position || isSameJson(*position, observation.view->toJson()))
        return positionOf(observation);
    return dealtPosition([&](Seed seed) {
        Chance chance(seed);
        return observation.game->fromPosition(*observation.rules, observation.seatCount,
                                              JsonField(*position), chance);
    });
}

} // namespace

NodePosition positionOf(const Observation& observation)
{
    return dealtPosition([&](Seed seed) {
        Rng rng(seed);
        return observation.view->sample(rng);
    });
}

NodePosition positionAfterMove(const NodePosition& from, std::string_view move)
{
    const auto legal = std::ranges::find(from.moves, move);
    if (legal == from.moves.end())
        return {};
    Chance chance(Seed{0});
    StatePtr state = from.state->afterLegalMove(legal - from.moves.begin(), chance);
    return {std::move(state), from.isCertain && chance.finish().empty()};
}

std::vector<NodePosition> replayTree(const TreeTrace& tree, const Observation& observation)
{
    std::vector<NodePosition> positions(tree.nodes.size());
    positions.front() = rootPosition(tree, observation);
    for (TreeNode::Id id = 1; id < tree.size(); ++id) {
        const TreeNode& node = tree[id];
        const NodePosition& parent = positions[node.parent];
        if (node.isPruned() || !parent.state)
            continue;
        NodePosition& position = positions[id];
        position = positionAfterMove(parent, tree.moveTo(id).notation);
        if (position.state && node.end > id + 1)
            position.moves = position.state->legalMoves();
    }
    return positions;
}

} // namespace glasstable
