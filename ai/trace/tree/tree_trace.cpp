#include "ai/trace/tree/tree_trace.h"

#include "ai/trace/tree/tree_narrator.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

namespace glasstable {
namespace {

bool isWhole(double value)
{
    return std::abs(value) < TreeTrace::valueLimit && value == std::round(value);
}

Json limitJson(double limit, double whenUnlimited)
{
    return limit == whenUnlimited ? Json() : treeValueJson(limit);
}

Json nodeJson(const TreeTrace& tree, TreeNode::Id id)
{
    const TreeNode& node = tree[id];
    Json object{{"parent", nullptr}, {"move", nullptr}};
    if (id != TreeTrace::root)
        object = {{"parent", node.parent}, {"move", tree.moveTo(id).notation}};

    object["type"] = TreeNode::typeNames.at(static_cast<std::size_t>(node.type));
    if (node.probability)
        object["probability"] = *node.probability;
    if (node.isPruned())
        return object;
    object["alpha"] = limitJson(node.onEntry.alpha, -infinity);
    object["beta"] = limitJson(node.onEntry.beta, infinity);
    object["value"] = treeValueJson(node.value);
    object["bound"] = TreeNode::boundNames.at(static_cast<std::size_t>(node.bound));
    object["visited"] = node.visited;
    if (node.isCut())
        object["cut"] = node.prunedMoves;
    if (node.isFrontier)
        object["frontier"] = true;
    if (node.twin != TreeNode::none)
        object["twin"] = node.twin;
    if (const auto note = tree.notes.find(id); note != tree.notes.end())
        object["note"] = note->second.english();
    if (const auto board = tree.boards.find(id); board != tree.boards.end())
        object["board"] = *board->second;
    return object;
}

/// Copies the items whose nodes lie from `first` to before `end`, and adds `shift` to their ids.
template <class Item>
void copyShifted(const std::map<TreeNode::Id, Item>& from, TreeNode::Id first, TreeNode::Id end,
                 int shift, std::map<TreeNode::Id, Item>& to)
{
    for (auto item = from.lower_bound(first); item != from.end() && item->first < end; ++item)
        to[item->first + shift] = item->second;
}

void copyAttachments(const TreeTrace& from, TreeNode::Id first, TreeNode::Id end, int shift,
                     TreeTrace& to)
{
    copyShifted(from.notes, first, end, shift, to.notes);
    copyShifted(from.boards, first, end, shift, to.boards);
}

} // namespace

Json treeValueJson(double value)
{
    if (std::isinf(value))
        return value > 0 ? "inf" : "-inf";
    return isWhole(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

bool TreeTrace::has(TreeNode::Type type) const
{
    return std::ranges::find(nodes, type, &TreeNode::type) != nodes.end();
}

std::vector<TreeTrace::Id> TreeTrace::children(Id id) const
{
    assert(id >= 0 && id < size());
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

TreeNode::Bound TreeTrace::boundOf(Id id) const
{
    const TreeNode& node = nodes[id];
    const auto [alpha, beta] = node.onEntry;
    const bool inWindow = settings.cutsOnEqual ? alpha < node.value && node.value < beta
                                               : alpha <= node.value && node.value <= beta;
    // Nothing is lower than -∞ or higher than +∞, so neither can be only a bound.
    const bool isExtreme = node.value == (node.value <= alpha ? -infinity : infinity);
    if (node.type == TreeNode::Type::Leaf || node.isPruned() || inWindow || isExtreme)
        return TreeNode::Bound::Exact;
    // Outside the window a value is still exact if nothing was cut and its best child's is.
    const bool isProven = node.bestChild != TreeNode::none && !node.isCut()
                          && nodes[node.bestChild].bound == TreeNode::Bound::Exact;
    if (isProven)
        return TreeNode::Bound::Exact;
    return node.value <= node.onEntry.alpha ? TreeNode::Bound::AtMost : TreeNode::Bound::AtLeast;
}

bool TreeTrace::swapsMaxAndMin(Id id) const
{
    double lowest = infinity;
    double highest = -infinity;
    for (const Id each : children(id)) {
        if (!nodes[each].isPruned()) {
            lowest = std::min(lowest, nodes[each].value);
            highest = std::max(highest, nodes[each].value);
        }
    }
    // A fail-hard search returns α or β, which may happen to equal any child's value.
    const TreeNode& node = nodes[id];
    const bool isMax = node.type == TreeNode::Type::Max;
    return !node.isChance() && lowest < highest && node.value == (isMax ? lowest : highest)
           && node.value != (isMax ? node.onEntry.beta : node.onEntry.alpha);
}

std::optional<double> TreeTrace::skippedShare() const
{
    if (minimaxByDepth.empty())
        return std::nullopt;
    const double all = std::accumulate(minimaxByDepth.begin(), minimaxByDepth.end(), 0.0);
    return 1 - static_cast<double>(nodes[root].visited) / all;
}

std::function<TreeTrace(const Job&)> TreeTrace::openFrontier(Id frontier) const
{
    if (replayBranch)
        return std::bind_front(replayBranch, pathTo(frontier));
    return std::bind_front(searchAgain, pathTo(frontier), nodes[frontier].onEntry);
}

TreeTrace TreeTrace::branch(Id top) const
{
    TreeTrace part;
    part.nodes.assign(nodes.begin() + top, nodes.begin() + nodes[top].end);
    part.moves = moves;
    part.settings = settings.below(nodes[top].depth);
    part.max = max;
    part.min = min;
    for (TreeNode& node : part.nodes) {
        for (Id* link : {&node.parent, &node.end, &node.bestChild, &node.twin})
            *link = *link < top ? TreeNode::none : *link - top;
        node.depth -= nodes[top].depth;
    }
    copyAttachments(*this, top, nodes[top].end, -top, part);
    return part;
}

TreeTrace TreeTrace::grafted(Id frontier, const TreeTrace& subtree) const
{
    assert(nodes[frontier].isFrontier && subtree.size() > 1);
    TreeTrace whole = *this;
    const int growth = subtree.size() - 1;
    for (TreeNode& node : whole.nodes) {
        for (Id* link : {&node.parent, &node.end, &node.bestChild, &node.twin})
            *link += *link > frontier ? growth : 0;
    }

    std::vector<TreeNode> added(subtree.nodes.begin() + 1, subtree.nodes.end());
    for (TreeNode& node : added) {
        for (Id* link : {&node.parent, &node.end, &node.bestChild, &node.twin})
            *link += *link == TreeNode::none ? 0 : frontier;
        node.move += static_cast<int>(moves.size());
        node.depth += nodes[frontier].depth;
    }
    whole.nodes.insert(whole.nodes.begin() + frontier + 1, added.begin(), added.end());
    whole.moves.insert(whole.moves.end(), subtree.moves.begin(), subtree.moves.end());
    whole.notes.clear();
    whole.boards.clear();
    copyAttachments(*this, root, frontier + 1, 0, whole);
    copyAttachments(subtree, root + 1, subtree.size(), frontier, whole);
    copyAttachments(*this, frontier + 1, size(), growth, whole);

    TreeNode& opened = whole.nodes[frontier];
    opened.isFrontier = false;
    if (!opened.isChance())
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
    return id ? TreeNarrator(*this).whyNot(*id) : Text("This search did not consider that move.");
}

void TreeTrace::addTo(Digest& digest) const
{
    digest.add(kind());
    for (const MoveName& move : moves)
        digest.add(move.notation);
    for (const TreeNode& node : nodes) {
        digest.add(node.parent);
        digest.add(node.move);
        // A real value is rounded, because its last digits may depend on the compiler.
        const double value = node.isNegated ? -node.value : node.value;
        if (isWhole(value))
            digest.add(static_cast<std::int64_t>(value));
        else
            digest.add(fmt::format("{:.9g}", value));
        digest.add(static_cast<std::int64_t>(node.visited));
    }
}

void TreeTrace::writeFacts(Json& object) const
{
    object["depth"] = settings.depth;
    object["pruning"] = settings.pruning;
    object["cuts_on_equal"] = settings.cutsOnEqual;
    if (settings.isExpectimax)
        object["expectimax"] = true;
    if (isSelective)
        object["selective"] = true;
    object["max_seat"] = max.seat;
    object["value"] = treeValueJson(nodes[root].value);
    object["visited"] = nodes[root].visited;
    object["visited_by_depth"] = visitedByDepth;
    object["minimax_by_depth"] = minimaxByDepth;
    Json& list = object["nodes"];
    for (Id id = 0; id < size(); ++id)
        list.push_back(nodeJson(*this, id));
}

} // namespace glasstable
