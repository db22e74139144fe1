#include "ui/inspectors/tree/tree_layout.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace glasstable::ui {
namespace {

using Id = TreeLayout::Id;
using Item = TreeLayout::Item;
using Row = TreeLayout::Row;
using Phase = TreeWalk::NodeState::Phase;

double widthOf(std::span<const Item> items)
{
    return std::transform_reduce(items.begin(), items.end(), 0.0, std::plus(),
                                 std::mem_fn(&Item::pitch));
}

/// Decides which children of one node are drawn, and folds the others.
class SiblingFolder {
public:
    SiblingFolder(const TreeTrace& tree, const TreeWalk& walk, int step, Id parent,
                  const std::set<Id>& shown)
        : m_children(tree.children(parent))
    {
        const Id best = walk.stateOf(parent, step).bestChild;
        for (const Id child : m_children) {
            const Phase phase = walk.stateOf(child, step).phase;
            const bool startsPruning = phase == Phase::Pruned && m_phases.back() != Phase::Pruned;
            m_isDrawn.push_back(shown.contains(child) || child == best || startsPruning);
            m_phases.push_back(phase);
        }
    }

    /// Draws the siblings nearest to those that must be drawn, while they fit.
    Row fill(double room)
    {
        if (std::ranges::count(m_isDrawn, true) == 0)
            m_isDrawn[0] = true;
        if (static_cast<double>(m_children.size()) * treeSize::nodePitch <= room)
            m_isDrawn.assign(m_children.size(), true);
        for (const std::size_t index : byNearness()) {
            m_isDrawn[index] = true;
            if (widthOf(items()) > room)
                m_isDrawn[index] = false;
        }
        return items();
    }

private:
    std::vector<std::size_t> byNearness() const
    {
        std::vector<std::size_t> order;
        std::vector<bool> isTaken = m_isDrawn;
        for (std::size_t ring = 0; ring < widestRing; ++ring) {
            const std::vector<bool> inner = isTaken;
            for (std::size_t index = 0; index < inner.size(); ++index) {
                const bool touches = (index > 0 && inner[index - 1])
                                     || (index + 1 < inner.size() && inner[index + 1]);
                if (touches && !inner[index] && m_phases[index] != Phase::Pruned) {
                    order.push_back(index);
                    isTaken[index] = true;
                }
            }
        }
        return order;
    }

    Row items() const
    {
        Row row;
        for (std::size_t first = 0, last = 0; first < m_children.size(); first = last) {
            last = first + 1;
            while (!m_isDrawn[first] && last < m_children.size() && !m_isDrawn[last]
                   && m_phases[last] == m_phases[first])
                ++last;
            const auto count = static_cast<int>(last - first);
            row.push_back({m_children[first], count > 1 ? count : 0});
        }
        return row;
    }

    static constexpr std::size_t widestRing = 24;

    std::vector<Id> m_children;
    std::vector<Phase> m_phases;
    std::vector<bool> m_isDrawn;
};

TreeFocus withAncestors(const TreeTrace& tree, TreeFocus focus)
{
    for (Id id : std::set(focus.shown)) {
        while ((id = tree[id].parent) != TreeNode::none) {
            focus.shown.insert(id);
            focus.opened.insert(id);
        }
    }
    focus.opened.insert(TreeTrace::root);
    return focus;
}

/// The children of a row's open nodes, folded to share the room.
Row rowBelow(const Row& above, const TreeTrace& tree, const TreeWalk& walk, int step,
             const TreeFocus& focus, double room)
{
    const auto isOpen = [&](const Item& item) {
        return item.folded == 0 && walk.showsChildren(item.node, step)
               && (focus.everything || focus.opened.contains(item.node));
    };
    auto familiesLeft = static_cast<double>(std::ranges::count_if(above, isOpen));
    // Below the first row a family stays near its parent, or its edges would cross others.
    double widestFamily = room;
    if (above.front().node != TreeTrace::root)
        widestFamily *= familiesLeft > 1 ? 0.4 : 0.65;

    Row row;
    for (int index = 0; index < std::ssize(above); ++index) {
        if (!isOpen(above[index]))
            continue;
        const Id parent = above[index].node;
        if (focus.everything) {
            for (const Id child : tree.children(parent))
                row.push_back({child, 0, index});
            continue;
        }
        const double share = std::min(widestFamily, (room - widthOf(row)) / familiesLeft--);
        for (const Item& item : SiblingFolder(tree, walk, step, parent, focus.shown).fill(share))
            row.push_back({item.node, item.folded, index});
    }
    return row;
}

/// The end of the run of siblings that starts at `first`.
std::size_t endOfFamily(const Row& row, std::size_t first)
{
    std::size_t last = first;
    while (last < row.size() && row[last].parent == row[first].parent)
        ++last;
    return last;
}

/// Moves items apart, rightwards, until none overlaps.
void spread(Row& row)
{
    double edge = 0;
    for (Item& item : row) {
        item.x = std::max(item.x, edge + item.pitch() / 2);
        edge = item.x + item.pitch() / 2;
    }
}

/// Moves items apart, leftwards, until all lie left of `edge`.
void squeeze(Row& row, double edge)
{
    for (std::size_t index = row.size(); index-- > 0;) {
        row[index].x = std::min(row[index].x, edge - row[index].pitch() / 2);
        edge = row[index].x - row[index].pitch() / 2;
    }
}

} // namespace

TreeLayout::TreeLayout(const TreeTrace& tree, const TreeWalk& walk, int step,
                       const TreeFocus& wanted, double room)
{
    const TreeFocus focus = withAncestors(tree, wanted);
    for (Row row{Item()}; !row.empty();
         row = rowBelow(m_rows.back(), tree, walk, step, focus, room)) {
        m_width = std::max(m_width, widthOf(row));
        m_rows.push_back(std::move(row));
    }
    if (std::ranges::any_of(m_rows.back(), [&](const Item& item) {
            return walk.stepOf(item.node) <= step && tree[item.node].isFrontier;
        }))
        m_foot += 32;
    if (tree.settings.usesTable && !tree.isTyped)
        m_foot = treeSize::below + 36; // For an arrow under the last row, to a twin.

    // A textbook centres each parent over its children. If that would be much wider than the widest
    // row, keep that row's width and put children as nearly under their parents as it allows.
    const double widestRow = m_width;
    m_width = placeOverChildren();
    if (!focus.everything && m_width > std::max(room, widestRow))
        placeUnderParents(widestRow);
    else
        m_rows[0][0].x = m_width / 2;
}

double TreeLayout::placeOverChildren()
{
    // From the bottom up, the width that each item's subtree needs.
    std::vector<std::vector<double>> widths(m_rows.size());
    for (std::size_t depth = m_rows.size(); depth-- > 0;) {
        widths[depth].resize(m_rows[depth].size());
        if (depth > 0)
            widths[depth - 1].resize(m_rows[depth - 1].size());
        for (std::size_t index = 0; index < m_rows[depth].size(); ++index) {
            const Item& item = m_rows[depth][index];
            widths[depth][index] = std::max(widths[depth][index], item.pitch());
            if (depth > 0)
                widths[depth - 1][item.parent] += widths[depth][index];
        }
    }

    m_rows[0][0].x = widths[0][0] / 2;
    for (std::size_t depth = 1; depth < m_rows.size(); ++depth) {
        Row& row = m_rows[depth];
        double edge = 0;
        for (std::size_t index = 0; index < row.size(); ++index) {
            const int parent = row[index].parent;
            if (index == 0 || parent != row[index - 1].parent)
                edge = m_rows[depth - 1][parent].x - widths[depth - 1][parent] / 2;
            row[index].x = edge + widths[depth][index] / 2;
            edge += widths[depth][index];
        }
    }
    return widths[0][0];
}

void TreeLayout::placeUnderParents(double width)
{
    m_width = width;
    m_rows[0][0].x = width / 2;
    for (std::size_t depth = 1; depth < m_rows.size(); ++depth) {
        Row& row = m_rows[depth];
        for (std::size_t first = 0, last = 0; first < row.size(); first = last) {
            last = endOfFamily(row, first);
            const std::span family = std::span(row).subspan(first, last - first);
            double edge = m_rows[depth - 1][row[first].parent].x - widthOf(family) / 2;
            for (Item& item : family) {
                item.x = edge + item.pitch() / 2;
                edge += item.pitch();
            }
        }
        // Averaging the results of pushing right first and pushing left first favours neither side.
        Row leftFirst = row;
        spread(row);
        squeeze(row, width);
        squeeze(leftFirst, width);
        spread(leftFirst);
        for (std::size_t index = 0; index < row.size(); ++index)
            row[index].x = (row[index].x + leftFirst[index].x) / 2;
    }
}

QRectF TreeLayout::bounds() const
{
    const double lastRow = static_cast<double>(m_rows.size() - 1) * treeSize::rowPitch;
    // The root has no label over it.
    return {QPointF(0, -26), QPointF(m_width, lastRow + m_foot)};
}

std::optional<QPointF> TreeLayout::centreOf(const TreeTrace& tree, Id id) const
{
    const int depth = tree[id].depth;
    if (depth >= std::ssize(m_rows))
        return std::nullopt;
    const auto item = std::ranges::lower_bound(m_rows[depth], id, {}, &Item::node);
    if (item == m_rows[depth].end() || item->node != id || item->folded > 0)
        return std::nullopt;
    return QPointF(item->x, depth * treeSize::rowPitch);
}

} // namespace glasstable::ui
