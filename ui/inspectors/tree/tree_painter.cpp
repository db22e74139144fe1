#include "ui/inspectors/tree/tree_painter.h"

#include "ai/trace/tree/tree_narrator.h"
#include "ui/inspectors/tree/node_painter.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"

#include <QPainterPath>

#include <span>

namespace glasstable::ui {
namespace {

using Id = TreeNode::Id;
using Item = TreeLayout::Item;

/// Below this many pixels each, a row's items are drawn as a band of columns.
constexpr double minPixelsPerItem = 14;

class TreePainter {
public:
    TreePainter(QPainter& painter, const QRectF& box, const TreePicture& picture,
                const TreeCamera& camera)
        : m_painter(painter), m_box(box), m_picture(picture), m_tree(picture.tree), m_camera(camera)
    {
        for (Id id = TreeTrace::root; id != TreeNode::none; id = stateOf(id).bestChild)
            m_bestLine.push_back(id);
        if (picture.cut != TreeNode::none)
            m_rival = TreeNarrator(m_tree).rivalOf(picture.cut);
    }

    void paint()
    {
        const int depths = static_cast<int>(m_picture.layout.rows().size());
        for (int depth = 1; depth < depths; ++depth) {
            if (isCrowded(depth))
                paintBand(depth);
            else
                paintEdges(depth);
        }
        paintMainLines();
        paintTwinArrows();
        for (int depth = 0; depth < depths; ++depth) {
            if (!isCrowded(depth))
                paintItems(depth);
        }
    }

private:
    const TreeLayout::Row& row(int depth) const { return m_picture.layout.rows()[depth]; }
    TreeWalk::NodeState stateOf(Id id) const { return m_picture.walk.stateOf(id, m_picture.step); }
    bool isReached(Id id) const { return m_picture.walk.stepOf(id) <= m_picture.step; }
    bool isOnBestLine(Id id) const { return std::ranges::count(m_bestLine, id) > 0; }

    QPointF centre(const Item& item, int depth) const
    {
        return m_camera.toScreen({item.x, depth * treeSize::rowPitch});
    }

    std::span<const Item> visibleItems(int depth) const
    {
        const double margin = treeSize::nodePitch * m_camera.scale;
        const auto at = [&](double screenX) {
            return std::ranges::lower_bound(row(depth), m_camera.toTree({screenX, 0}).x(), {},
                                            &Item::x);
        };
        return {at(m_box.left() - margin), at(m_box.right() + margin)};
    }

    bool isCrowded(int depth) const
    {
        return static_cast<double>(visibleItems(depth).size()) * minPixelsPerItem > m_box.width();
    }

    QColor inkOf(Id id) const
    {
        if (!isReached(id))
            return theme().border;
        return m_tree[id].isPruned() ? theme().cut : theme().faint;
    }

    QPainterPath edgeTo(const Item& item, int depth) const
    {
        const Item& parent = row(depth - 1)[item.parent];
        double foot = stateOf(parent.node).isCut ? treeSize::below : 21;
        if (!isReached(parent.node))
            foot = 5;
        else if (m_tree[parent.node].isChance())
            foot = 28;
        double head = item.folded > 0 ? 26 : treeSize::above;
        if (item.folded == 0 && m_tree[item.node].probability)
            head += 16;
        QPointF from = centre(parent, depth - 1) + QPointF(0, foot * m_camera.scale);
        const QPointF to = centre(item, depth) - QPointF(0, head * m_camera.scale);
        // A curve from far off the screen is slow to stroke, and looks no different.
        from.setX(std::clamp(from.x(), to.x() - m_box.width(), to.x() + m_box.width()));
        const double middle = (from.y() + to.y()) / 2;
        QPainterPath edge(from);
        edge.cubicTo({from.x() + (to.x() - from.x()) / 5, middle},
                     {to.x(), from.y() + (middle - from.y()) / 2}, to);
        return edge;
    }

    void paintEdges(int depth)
    {
        const bool isRoomy = m_camera.zoom >= m_camera.scale * 0.7;
        for (const Item& item : visibleItems(depth)) {
            const bool isPruned = isReached(item.node) && m_tree[item.node].isPruned();
            const QPainterPath edge = edgeTo(item, depth);
            if (!isRoomy) {
                // Hundreds of dashed curves would be slow to stroke, and too dense to read.
                m_painter.setPen(QPen(inkOf(item.node), 0));
                m_painter.drawLine(QPointF(edge.elementAt(0)), edge.currentPosition());
                continue;
            }
            m_painter.strokePath(edge, QPen(inkOf(item.node), 1.3 * m_camera.scale,
                                            isPruned ? Qt::DashLine : Qt::SolidLine));
            if (!isPruned)
                continue;
            const PainterScope scope(m_painter);
            m_painter.translate(edge.pointAtPercent(0.72));
            m_painter.scale(m_camera.scale, m_camera.scale);
            paintCutMark(m_painter, {}, edge.angleAtPercent(0.72));
        }
    }

    /// Paints the best line so far, and the path to the node that the search is at.
    void paintMainLines()
    {
        const auto stroke = [this](Id id, const QColor& colour) {
            const int depth = m_tree[id].depth;
            if (id == TreeTrace::root || !m_picture.layout.centreOf(m_tree, id))
                return;
            const Item& item = *std::ranges::lower_bound(row(depth), id, {}, &Item::node);
            m_painter.strokePath(edgeTo(item, depth),
                                 QPen(colour, 3.2 * m_camera.scale, Qt::SolidLine, Qt::RoundCap));
        };
        for (const Id id : m_bestLine)
            stroke(id, theme().best);
        for (Id id = m_picture.walk.activeNode(m_picture.step); id != TreeNode::none;
             id = m_tree[id].parent)
            stroke(id, theme().active);
    }

    /// Points from each position that was found in the table to its twin, if both are drawn.
    void paintTwinArrows()
    {
        for (int depth = 1; depth < std::ssize(m_picture.layout.rows()); ++depth) {
            if (isCrowded(depth))
                continue;
            for (const Item& item : visibleItems(depth)) {
                const Id twin = m_tree[item.node].twin;
                if (item.folded > 0 || twin == TreeNode::none || !isReached(item.node))
                    continue;
                if (const auto place = m_picture.layout.centreOf(m_tree, twin))
                    paintTwinArrow(centre(item, depth), m_camera.toScreen(*place));
            }
        }
    }

    void paintTwinArrow(QPointF hit, QPointF twin)
    {
        const double scale = m_camera.scale;
        const QPointF from = hit + QPointF(0, 22) * scale;
        const QPointF tip = twin + QPointF(24, 21) * scale;
        const QPointF along = QPointF(0.6, 0.8) * scale;
        const QPointF across(along.y(), -along.x());
        QPainterPath curve(from);
        curve.cubicTo(from + QPointF(0, 36) * scale, tip + along * 48, tip + along * 8);
        m_painter.strokePath(curve, QPen(theme().text, 1.6 * scale, Qt::DotLine, Qt::RoundCap));
        QPainterPath head(tip);
        head.lineTo(tip + along * 10 + across * 4.5);
        head.lineTo(tip + along * 10 - across * 4.5);
        m_painter.fillPath(head, theme().text);
    }

    /// Paints a crowded row as a band. Each column of pixels represents all the nodes in it, with
    /// the searched fraction at the top and the pruned fraction at the bottom.
    void paintBand(int depth)
    {
        const PainterScope scope(m_painter);
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        const double height = 40 * m_camera.scale;
        const std::span<const Item> items = visibleItems(depth);
        for (auto item = items.begin(); item != items.end();) {
            const Item& first = *item;
            const QPointF top(std::floor(centre(first, depth).x()),
                              centre(first, depth).y() - height / 2);
            const double columnEnd = m_camera.toTree(top + QPointF(1, 0)).x();
            const auto end =
                std::ranges::lower_bound(item + 1, items.end(), columnEnd, {}, &Item::x);
            const auto all = static_cast<double>(end - item);
            double searched = 0;
            double pruned = 0;
            for (; item != end; ++item) {
                if (isReached(item->node))
                    ++(m_tree[item->node].isPruned() ? pruned : searched);
            }

            const double width = std::max(1.0, treeSize::nodeWidth * m_camera.zoom * 0.8);
            const QRectF column(top.x() - std::floor(width / 2), top.y(), width, height);
            m_painter.fillRect(column, theme().border);
            m_painter.fillRect(column.adjusted(0, 0, 0, -height * (1 - searched / all)),
                               theme().muted);
            m_painter.fillRect(column.adjusted(0, height * (1 - pruned / all), 0, 0), theme().cut);
            if (static_cast<int>(top.x()) % 3 == 0 || width > 1) {
                m_painter.setPen(blend(theme().panel, inkOf(first.node), 0.5));
                const QPointF parent = centre(row(depth - 1)[first.parent], depth - 1);
                m_painter.drawLine(parent + QPointF(0, height / 2), top);
            }
        }
    }

    void paintItems(int depth)
    {
        const TreeLayout::Row& all = row(depth);
        for (const Item& item : visibleItems(depth)) {
            double room = HUGE_VAL;
            if (&item != &all.front())
                room = item.x - (&item - 1)->x;
            if (&item != &all.back())
                room = std::min(room, (&item + 1)->x - item.x);
            const double fit =
                room * m_camera.zoom / (m_camera.zoom < m_camera.scale ? item.pitch() : 1);

            const PainterScope scope(m_painter);
            const double scale = std::min(m_camera.scale, fit);
            m_painter.translate(centre(item, depth)
                                - QPointF(0, treeSize::above * (m_camera.scale - scale)));
            m_painter.scale(scale, scale);
            if (scale < 0.5)
                paintTiny(item.node);
            else if (item.folded > 0)
                paintTreeFold(m_painter, item.folded, stateOf(item.node).phase,
                              item.node == m_picture.pointedAt);
            else
                paintTreeNode(m_painter, m_tree, item.node, stateOf(item.node),
                              emphasisOf(item.node));
        }
    }

    /// A node too small for words keeps its shape and colour.
    void paintTiny(Id id)
    {
        const QRectF box = boxAround({0, -14}, 56, 44);
        if (isReached(id) && m_tree[id].isInner())
            m_painter.fillPath(nodeShape(m_tree[id].type, box), nodeInk(m_tree, id));
        else
            paintRounded(m_painter, box, 20, inkOf(id));
    }

    NodeEmphasis emphasisOf(Id id) const
    {
        const bool isStepping = m_picture.step < m_picture.walk.lastStep();
        NodeEmphasis emphasis{isOnBestLine(id) && m_bestLine.size() > 1,
                              isStepping && id == m_picture.walk.activeNode(m_picture.step),
                              id == m_picture.selected, id == m_picture.pointedAt,
                              id == m_picture.cut};
        if (m_picture.cut == TreeNode::none)
            return emphasis;
        // The reply that closed the window is the last one searched, so the pruned moves follow it.
        const TreeNode& cut = m_tree[m_picture.cut];
        if (id == m_rival) {
            emphasis.sets = cut.type == TreeNode::Type::Max ? "β" : "α";
            emphasis.reason = 1;
        } else if (id == cut.bestChild) {
            emphasis.reason = 2;
        } else if (cut.bestChild != TreeNode::none && id == m_tree[cut.bestChild].end) {
            emphasis.reason = 3;
        }
        return emphasis;
    }

    QPainter& m_painter;
    QRectF m_box;
    const TreePicture& m_picture;
    const TreeTrace& m_tree;
    TreeCamera m_camera;
    std::vector<Id> m_bestLine;
    std::optional<Id> m_rival;
};

} // namespace

void paintTree(QPainter& painter, const QRectF& box, const TreePicture& picture,
               const TreeCamera& camera)
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(box, theme().panel);
    TreePainter(painter, box, picture, camera).paint();

    const double scale = std::min(textScale(), box.width() / 480);
    painter.translate(box.topLeft());
    painter.scale(scale, scale);
    const QRectF room({}, box.size() / scale);
    paintTreeFooter(painter, picture.tree, room);

    // The legend is beside the root, and is hidden once the tree is moved over it.
    const QPointF root = camera.toScreen({picture.layout.rows()[0][0].x, 0}) - box.topLeft();
    const double slack = 46 * scale - treeSize::nodeWidth / 2 * camera.scale;
    const double firstRow =
        root.y() + (treeSize::rowPitch * camera.stretch - treeSize::above) * camera.scale;
    if (std::abs(root.x() - box.width() / 2) <= std::max(slack, 1.0) && firstRow > 52 * scale)
        paintTreeLegend(painter, picture.tree, room, picture.step < picture.walk.lastStep());
}

} // namespace glasstable::ui
