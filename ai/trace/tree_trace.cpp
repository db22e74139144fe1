#include "ai/trace/tree_trace.h"

#include "ai/trace/tree_story.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <numeric>

namespace glasstable {
namespace {

Json limitJson(int limit)
{
    return limit == infinity || limit == -infinity ? Json() : Json(limit);
}

Json nodeJson(const TreeTrace& tree, TreeNode::Id id)
{
    const TreeNode& node = tree[id];
    Json object{{"parent", nullptr}, {"move", nullptr}};
    if (id != TreeTrace::root)
        object = {{"parent", node.parent}, {"move", tree.moveTo(id).notation}};

    constexpr std::array types{"max", "min", "leaf", "pruned"};
    constexpr std::array bounds{"exact", "upper", "lower"};
    object["type"] = types.at(static_cast<std::size_t>(node.type));
    if (node.isPruned())
        return object;
    object["alpha"] = limitJson(node.onEntry.alpha);
    object["beta"] = limitJson(node.onEntry.beta);
    object["value"] = node.value;
    object["bound"] = bounds.at(static_cast<std::size_t>(node.bound));
    object["visited"] = node.visited;
    if (node.isCut())
        object["cut"] = node.prunedMoves;
    if (node.isFrontier)
        object["frontier"] = true;
    return object;
}

} // namespace

std::vector<TreeTrace::Id> TreeTrace::children(Id id) const
{
    std::vector<Id> found;
    for (Id next = id + 1; next < nodes[id].end; next = nodes[next].end)
        found.push_back(next);
    return found;
}

std::optional<TreeTrace::Id> TreeTrace::child(Id id, std::string_view move) const
{
    for (const Id candidate : children(id)) {
        if (moveTo(candidate).notation == move)
            return candidate;
    }
    return std::nullopt;
}

TreeTrace::Path TreeTrace::pathTo(Id id) const
{
    Path path;
    for (; id != root; id = nodes[id].parent)
        path.push_back(moveTo(id).notation);
    std::ranges::reverse(path);
    return path;
}

std::vector<TreeTrace::Id> TreeTrace::bestLine(Id id) const
{
    std::vector<Id> line;
    for (; id != TreeNode::none; id = nodes[id].bestChild)
        line.push_back(id);
    return line;
}

std::optional<double> TreeTrace::skippedShare() const
{
    if (minimaxByDepth.empty())
        return std::nullopt;
    const double all = std::accumulate(minimaxByDepth.begin(), minimaxByDepth.end(), 0.0);
    return 1 - static_cast<double>(nodes[root].visited) / all;
}

TreeTrace TreeTrace::grafted(Id frontier, const TreeTrace& subtree) const
{
    TreeTrace whole = *this;
    const int growth = subtree.size() - 1;
    for (TreeNode& node : whole.nodes) {
        for (Id* link : {&node.parent, &node.end, &node.bestChild})
            *link += *link > frontier ? growth : 0;
    }

    std::vector<TreeNode> added(subtree.nodes.begin() + 1, subtree.nodes.end());
    for (TreeNode& node : added) {
        for (Id* link : {&node.parent, &node.end, &node.bestChild})
            *link += *link == TreeNode::none ? 0 : frontier;
        node.move += static_cast<int>(moves.size());
        node.depth += nodes[frontier].depth;
    }
    whole.nodes.insert(whole.nodes.begin() + frontier + 1, added.begin(), added.end());
    whole.moves.insert(whole.moves.end(), subtree.moves.begin(), subtree.moves.end());

    TreeNode& opened = whole.nodes[frontier];
    opened.isFrontier = false;
    opened.bestChild = subtree[root].bestChild + frontier;
    opened.bound = subtree[root].bound;
    return whole;
}

std::string TreeTrace::bestMove() const
{
    const Id best = nodes[root].bestChild;
    return best == TreeNode::none ? std::string() : moveTo(best).notation;
}

Text TreeTrace::whyNot(std::string_view move) const
{
    const auto id = child(root, move);
    return id ? TreeStory(*this).whyNot(*id) : Text("This search did not consider that move.");
}

void TreeTrace::addTo(Digest& digest) const
{
    digest.add(kind());
    for (const MoveName& move : moves)
        digest.add(move.notation);
    for (const TreeNode& node : nodes) {
        for (const int fact : {node.parent, node.move, node.value})
            digest.add(fact);
        digest.add(static_cast<std::int64_t>(node.visited));
    }
}

void TreeTrace::writeFacts(Json& object) const
{
    object["depth"] = settings.depth;
    object["pruning"] = settings.pruning;
    object["cuts_on_equal"] = settings.cutsOnEqual;
    object["max_seat"] = max.seat;
    object["value"] = nodes[root].value;
    object["visited"] = nodes[root].visited;
    object["visited_by_depth"] = visitedByDepth;
    object["minimax_by_depth"] = minimaxByDepth;
    Json& list = object["nodes"];
    for (Id id = 0; id < size(); ++id)
        list.push_back(nodeJson(*this, id));
}

} // namespace glasstable
