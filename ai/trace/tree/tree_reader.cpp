#include "ai/algorithms/expectimax.h"
#include "ai/trace/trace_reader.h"
#include "ai/trace/tree/tree_conventions.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace glasstable {
namespace {

using Id = TreeNode::Id;
using Type = TreeNode::Type;

constexpr std::size_t maxNodes = 200'000;
constexpr int maxDepth = 64;

double readTreeValue(const JsonField& field)
{
    if (field.json() == "inf" || field.json() == "-inf")
        return field.json() == "inf" ? infinity : -infinity;
    if (field.json() == "nan")
        field.refuse(
            Text("This value is not a number (NaN). Infinity minus infinity gives NaN, and "
                 "so does infinity times 0."));
    if (!field.json().is_number() || std::abs(field.toNumber()) >= TreeTrace::valueLimit)
        field.refuse(Text("A value must be \"inf\", \"-inf\", or a number with at most 15 digits "
                          "before its point."));
    return field.toNumber();
}

/// Builds from a program's list of nodes the trace that TreeRecorder would have made. The program's
/// search may have bugs, so its values are recorded without being corrected.
class TreeBuilder {
public:
    TreeBuilder(TreeTrace& tree, const TraceReader& read, std::vector<JsonField> fields)
        : m_tree(tree), m_read(read), m_fields(std::move(fields))
    {
        m_tree.moves.push_back({{}, {}, Text("the start")});
        for (const JsonField& field : m_fields)
            link(field);
        for (Id id = m_tree.size() - 1; id > TreeTrace::root; --id) {
            Id& end = m_tree.nodes[m_tree[id].parent].end;
            end = std::max(end, m_tree[id].end);
        }
        normaliseTree(m_tree, read.observation(), read.answer().move);
        if (m_tree.has(Type::Chance))
            m_tree.settings.isExpectimax = true;
        // Expectimax has no window, unless the program shows that it prunes.
        if (m_tree.settings.isExpectimax && !m_tree.has(Type::Pruned))
            m_tree.settings.pruning = false;
        fill(TreeTrace::root, {});
        preferPlayedMove();
    }

private:
    void link(const JsonField& field)
    {
        TreeNode node;
        node.end = m_tree.size() + 1;
        node.move = 0;
        node.type = TraceReader::choice<Type>(field["type"], TreeNode::typeNames);
        node.isFrontier = node.isInner() && TraceReader::flag(field, "frontier");
        if (!node.isPruned())
            readSearched(field, node);
        if (const auto twin = field.find("twin"); twin && node.type == Type::Table)
            node.twin = readTwin(*twin);
        if (m_tree.nodes.empty()) {
            if (field.find("parent") || !node.isInner() || node.isFrontier)
                field.refuse(Text(
                    "The first node is the root, so it must be a max or min node with no parent."));
        } else {
            node.parent = readParent(field["parent"]);
            node.depth = m_tree[node.parent].depth + 1;
            const bool isOutcome = m_tree[node.parent].isChance();
            node.move = readMove(field["move"], isOutcome);
            if (const auto probability = field.find("probability"); probability && isOutcome)
                node.probability = TraceReader::share(*probability);
        }
        if (node.depth > maxDepth)
            field.refuse(Text("A tree may be at most %1 levels deep.").arg(maxDepth));
        if (node.twin != TreeNode::none && isAncestor(node.twin, node))
            field["twin"].refuse(Text("A twin must be a node whose search has already finished."));
        m_tree.nodes.push_back(node);
    }

    /// The root and chance nodes may leave their values to be worked out from their children's.
    void readSearched(const JsonField& field, TreeNode& node)
    {
        const Id id = m_tree.size();
        const bool isImplied = (id == TreeTrace::root || node.isChance()) && !node.isFrontier
                               && !field.json().contains("value");
        node.value = isImplied ? std::nan("") : readTreeValue(field["value"]);
        if (id == TreeTrace::root)
            m_tree.isRootImplied = isImplied;
        node.hasWindow = field.json().contains("alpha") && field.json().contains("beta");
        if (node.hasWindow)
            node.onEntry = readWindow(field, {});
        if (const auto seat = field.find("seat"))
            node.seat = TraceReader::index(*seat, m_read.observation().seatCount);
        if (const auto note = field.find("note"))
            m_tree.notes[id] = TraceReader::text(*note);
        if (const auto board = field.find("board")) {
            board->keys(); // Refuses anything but an object.
            m_tree.boards[id] = std::make_shared<const Json>(board->json());
        }
    }

    /// Of several root moves with the best value, the best line starts with the one that was
    /// played.
    void preferPlayedMove()
    {
        TreeNode& root = m_tree.nodes.front();
        if (root.bestChild == TreeNode::none
            || m_tree.moveTo(root.bestChild).notation == m_read.answer().move)
            return;
        for (const Id each : m_tree.children(TreeTrace::root)) {
            TreeNode& child = m_tree.nodes[each];
            if (!child.isPruned() && m_tree.moveTo(each).notation == m_read.answer().move
                && child.value == m_tree[root.bestChild].value)
                root.bestChild = each;
        }
    }

    Id readParent(const JsonField& field) const
    {
        const Id parent = TraceReader::number(field);
        if (parent >= m_tree.size())
            field.refuse(
                Text("A parent must come before its child, or the tree could be a cycle."));
        Id open = m_tree.size() - 1;
        while (open > parent && open != TreeNode::none)
            open = m_tree[open].parent;
        if (open != parent || parent == TreeNode::none)
            field.refuse(Text("List the nodes in the order in which the search visited them."));
        if (!m_tree[parent].isInner() || m_tree[parent].isFrontier)
            field.refuse(Text("This parent is a leaf, a pruned node or a frontier node, so it "
                              "cannot have children."));
        return parent;
    }

    Id readTwin(const JsonField& field) const
    {
        const Id twin = TraceReader::number(field);
        if (twin <= TreeTrace::root || twin >= m_tree.size() || m_tree[twin].isPruned())
            field.refuse(Text("A twin must be a node whose search has already finished."));
        return twin;
    }

    bool isAncestor(Id id, const TreeNode& node) const
    {
        Id above = node.parent;
        while (above > id)
            above = m_tree[above].parent;
        return above == id;
    }

    /// The outcome of a chance node may have any name.
    int readMove(const JsonField& field, bool isOutcome)
    {
        const auto [entry, isNew] = m_moves.try_emplace(field.toString(), m_tree.moves.size());
        if (isNew)
            m_tree.moves.push_back(isOutcome ? m_read.moveOrName(field) : m_read.move(field));
        return entry->second;
    }

    static double readLimit(const JsonField& node, const char* key, double inherited,
                            double whenNull)
    {
        if (!node.json().contains(key))
            return inherited;
        return node[key].isNull() ? whenNull : readTreeValue(node[key]);
    }

    static Window readWindow(const JsonField& node, Window inherited)
    {
        return {readLimit(node, "alpha", inherited.alpha, -infinity),
                readLimit(node, "beta", inherited.beta, infinity)};
    }

    void fill(Id id, Window inherited)
    {
        const JsonField& field = m_fields[id];
        TreeNode& node = m_tree.nodes[id];
        if (!node.hasWindow)
            node.onEntry = node.isNegated ? inherited : readWindow(field, inherited);
        node.onExit = node.onEntry;
        node.visited = 1;
        if (node.isFrontier) {
            node.visited = TraceReader::count(field, "visited", 1);
            node.prunedMoves = TraceReader::count(field, "cut");
            narrow(node, node.type == Type::Max, node.value);
        } else if (node.isChance()) {
            sumOutcomes(id);
        } else if (node.isInner()) {
            weighChildren(id);
        }
        const auto bound = field.find("bound");
        node.bound = bound && !node.isNegated
                         ? TraceReader::choice<TreeNode::Bound>(*bound, TreeNode::boundNames)
                         : m_tree.boundOf(id);
    }

    /// Returns whether the child was pruned. No searched child may follow one that was.
    bool countIfPruned(TreeNode& parent, Id child)
    {
        if (m_tree[child].isPruned()) {
            ++parent.prunedMoves;
            return true;
        }
        if (parent.isCut())
            m_fields[child].refuse(
                Text("List a node's pruned moves after the moves that were searched. A search "
                     "must not continue after it has called prune."));
        return false;
    }

    void weighChildren(Id id)
    {
        TreeNode& node = m_tree.nodes[id];
        const bool takesHighest = (node.type == Type::Max) != m_tree.swapsMaxAndMin(id);
        for (const Id each : m_tree.children(id)) {
            TreeNode& child = m_tree.nodes[each];
            if (countIfPruned(node, each))
                continue;
            fill(each, node.onExit);
            node.visited += child.visited;
            child.wasNewBest = node.bestChild == TreeNode::none
                               || (takesHighest ? child.value > m_tree[node.bestChild].value
                                                : child.value < m_tree[node.bestChild].value);
            if (child.wasNewBest)
                node.bestChild = each;
            child.parentBest = m_tree[node.bestChild].value;
            narrow(node, takesHighest, child.parentBest);
            child.parentWindow = node.onExit;
        }
        if (node.bestChild == TreeNode::none)
            m_fields[id].refuse(Text("A max or min node needs a child that was searched."));
        if (std::isnan(node.value))
            node.value = m_tree[node.bestChild].value;
    }

    /// Outcomes with no probabilities are equally likely.
    void sumOutcomes(Id id)
    {
        TreeNode& node = m_tree.nodes[id];
        const std::vector<Id> outcomes = m_tree.children(id);
        if (outcomes.empty() || m_tree[outcomes.front()].isPruned())
            m_fields[id].refuse(Text("A chance node needs a child that was searched."));
        const bool areGiven = m_tree[outcomes.front()].probability.has_value();
        double sum = 0;
        for (const Id each : outcomes) {
            TreeNode& child = m_tree.nodes[each];
            if (countIfPruned(node, each))
                continue;
            if (child.probability.has_value() != areGiven)
                m_fields[id].refuse(Text(
                    "Give a probability to every child of this chance node, or to none of them."));
            const double probability =
                child.probability.value_or(1 / static_cast<double>(outcomes.size()));
            fill(each, node.onEntry);
            node.visited += child.visited;
            sum += expectedPart(probability, child.value);
            child.probability = probability;
            // A sum of +∞ and -∞ is undefined, so the program's own answer stands in for it.
            if (std::isnan(sum) && std::isnan(node.value))
                m_fields[id].refuse(Text("The average of +∞ and −∞ is undefined."));
            child.parentBest = std::isnan(sum) ? node.value : sum;
            child.parentWindow = node.onEntry;
        }
        if (std::isnan(node.value))
            node.value = sum;
    }

    void narrow(TreeNode& node, bool takesHighest, double best) const
    {
        if (node.isChance())
            return;
        if (m_tree.settings.pruning && takesHighest)
            node.onExit.alpha = std::max(node.onExit.alpha, best);
        else if (m_tree.settings.pruning)
            node.onExit.beta = std::min(node.onExit.beta, best);
    }

    TreeTrace& m_tree;
    const TraceReader& m_read;
    std::vector<JsonField> m_fields;
    std::map<std::string, int> m_moves;
};

std::vector<std::uint64_t> readCounts(const JsonField& object, const char* key)
{
    std::vector<std::uint64_t> counts;
    for (const JsonField& item : TraceReader::list(object, key, 0, maxDepth + 1))
        counts.push_back(item.toInteger(1, std::int64_t{1} << 53U));
    return counts;
}

} // namespace

std::shared_ptr<TreeTrace> TreeTrace::fromJson(const JsonField& object, const TraceReader& read)
{
    auto tree = std::make_shared<TreeTrace>();
    tree->settings.pruning = TraceReader::flag(object, "pruning", true);
    tree->settings.cutsOnEqual = TraceReader::flag(object, "cuts_on_equal", true);
    tree->settings.isExpectimax = TraceReader::flag(object, "expectimax");
    tree->claimsPruning = TraceReader::flag(object, "pruning");
    tree->isNegamax = TraceReader::flag(object, "negamax");
    tree->isSelective = TraceReader::flag(object, "selective");
    tree->determinizations = read.answer().determinizations;
    tree->heading = read.heading(object.find("position"), false);
    std::vector<JsonField> nodes = TraceReader::list(object, "nodes", 1, maxNodes);
    if (nodes.size() == 1)
        return nullptr;
    const TreeBuilder built(*tree, read, std::move(nodes));

    tree->minimaxByDepth = readCounts(object, "minimax_by_depth");
    tree->visitedByDepth = readCounts(object, "visited_by_depth");
    if (tree->visitedByDepth.empty()) {
        for (const TreeNode& node : tree->nodes) {
            tree->visitedByDepth.resize(
                std::max<std::size_t>(tree->visitedByDepth.size(), node.depth + 1));
            tree->visitedByDepth[node.depth] += node.isPruned() ? 0 : 1;
        }
    }
    tree->settings.depth =
        TraceReader::count(object, "depth", static_cast<int>(tree->visitedByDepth.size()) - 1);

    const std::vector<Text> names = read.seatNames();
    const auto named = object.find("max_seat");
    const Seat max = named ? TraceReader::index(*named, names.size()) : tree->max.seat;
    const Seat min = (max + 1) % read.observation().seatCount;
    tree->max = {max, names[max]};
    tree->min = {min, names.size() == 2 ? names[min] : Text("Another player")};
    tree->valueMeaning =
        TraceReader::text(object, "value_meaning", Text("the program's own score"));
    return tree;
}

} // namespace glasstable
