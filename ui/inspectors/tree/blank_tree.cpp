#include "ui/inspectors/tree/blank_tree.h"

#include "ai/trace/tree/tree_values.h"
#include "ui/inspectors/tree/node_painter.h"
#include "ui/inspectors/tree/tree_browser.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

#include <QPainterPath>

namespace glasstable::ui {
namespace {

using OutlineNode = TreeOutline::Node;

bool isOutlineLeaf(const OutlineNode& node)
{
    return node.type == TreeNode::Type::Leaf;
}

void paintOutlineNode(QPainter& painter, const QRectF& box, const OutlineNode& node)
{
    if (!isOutlineLeaf(node)) {
        painter.strokePath(nodeShape(node.type, box), QPen(theme().muted, 1.3));
        return;
    }
    paintRounded(painter, box, box.height() / 2, theme().raised, QPen(theme().faint, 1.2));
    if (node.value)
        paintText(painter, box.adjusted(2, 0, -2, 0), translated(treeValue(*node.value)),
                  fontOf(15, QFont::Bold), theme().text);
}

/// The label includes an outcome's probability, unless that has a tag of its own.
void paintOutlineLabel(QPainter& painter, const QRectF& box, const OutlineNode& node,
                       Qt::Alignment alignment, bool hasOwnTag = false)
{
    Text label = Text::plain(node.label);
    if (node.probability && !hasOwnTag)
        label = Text("%1 (%2)").arg(label).arg(probabilityText(*node.probability));
    paintText(painter, box, translated(label), fontOf(12, QFont::DemiBold), theme().text,
              alignment);
}

/// Where each node lies across the tree, counted in lanes. A node for which `takesLane` holds gets
/// the next lane, and any other lies midway between its first and last children.
struct Lanes {
    Lanes(const TreeOutline& outline, const std::function<bool(const OutlineNode&)>& takesLane)
        : places(outline.nodes.size())
    {
        const std::function<void(TreeNode::Id)> place = [&](TreeNode::Id id) {
            const OutlineNode& node = outline.nodes[id];
            depth = std::max(depth, node.depth);
            if (takesLane(node)) {
                places[id] = count++ + 0.5;
                return;
            }
            std::ranges::for_each(node.children, place);
            places[id] = (places[node.children.front()] + places[node.children.back()]) / 2;
        };
        place(TreeTrace::root);
    }

    std::vector<double> places;
    int count = 0;
    int depth = 0;
};

Figure hangingTree(const TreeOutline& outline)
{
    const Lanes lanes(outline, isOutlineLeaf);
    const auto centreOf = [&outline, lanes](TreeNode::Id id) {
        return QPointF(lanes.places[id] * treeSize::nodePitch,
                       24 + outline.nodes[id].depth * treeSize::rowPitch);
    };
    return {
        {lanes.count * treeSize::nodePitch, 36 + lanes.depth * treeSize::rowPitch},
        [&outline, centreOf](QPainter& painter) {
            for (TreeNode::Id id = 0; id < std::ssize(outline.nodes); ++id) {
                const OutlineNode& node = outline.nodes[id];
                const QPointF centre = centreOf(id);
                paintOutlineNode(painter,
                                 isOutlineLeaf(node) ? boxAround(centre - QPointF(0, 8), 46, 26)
                                                     : boxAround(centre, treeSize::nodeWidth, 42),
                                 node);
                if (node.parent == TreeNode::none)
                    continue;
                painter.setPen(QPen(theme().faint, 1.3));
                painter.drawLine(centreOf(node.parent) + QPointF(0, 21),
                                 centre
                                     - QPointF(0, treeSize::above + (node.probability ? 16 : 2)));
                paintOutlineLabel(painter,
                                  boxAround(centre - QPointF(0, 29), treeSize::nodePitch - 2, 14),
                                  node, Qt::AlignHCenter, true);
                if (node.probability)
                    paintProbability(painter, centre - QPointF(0, 45), *node.probability);
            }
        }};
}

class SidewaysTree {
public:
    SidewaysTree(const TreeOutline& outline, bool isTyped)
        : m_outline(outline), m_lanes(outline, [this](const OutlineNode& node) {
              return isOutlineLeaf(node) || hasFrame(node);
          })
    {
        for (const OutlineNode& node : outline.nodes) {
            if (hasFrame(node))
                m_widestFrame = std::max(m_widestFrame, static_cast<int>(node.children.size()));
        }
        const bool hasChance = std::ranges::any_of(
            outline.nodes, [](const OutlineNode& node) { return node.probability.has_value(); });
        m_labelsLeaves = isTyped || hasChance || m_widestFrame <= maxLabelledLeaves;
    }

    QSizeF size() const
    {
        const double frames = m_widestFrame > 0 ? frameGap + m_widestFrame * leafPitch() + 8 : 2;
        return {m_lanes.depth * columnPitch + boxWidth + frames, m_lanes.count * lanePitch};
    }

    void paint(QPainter& painter, TreeNode::Id id = TreeTrace::root) const
    {
        const OutlineNode& node = m_outline.nodes[id];
        const QRectF box = boxOf(id);
        paintOutlineNode(painter, box, node);
        if (hasFrame(node)) {
            paintFrame(painter, box, node);
            return;
        }
        for (const TreeNode::Id child : node.children) {
            const QRectF label = labelBeside(boxOf(child));
            const double trunk = box.right() + 9;
            painter.setPen(QPen(theme().faint, 1.3));
            painter.drawPolyline(QPolygonF({{box.right(), box.center().y()},
                                            {trunk, box.center().y()},
                                            {trunk, label.center().y()},
                                            {label.left() - 2, label.center().y()}}));
            paintOutlineLabel(painter, label, m_outline.nodes[child], Qt::AlignHCenter);
            paint(painter, child);
        }
    }

private:
    static constexpr double lanePitch = 30;
    static constexpr double columnPitch = 128;
    static constexpr double boxWidth = 48;
    static constexpr double labelWidth = 54;
    static constexpr double frameGap = 14;
    /// A frame with more leaves has room only for their values.
    static constexpr int maxLabelledLeaves = 4;

    bool hasFrame(const OutlineNode& node) const
    {
        return node.depth > 0 && !node.children.empty()
               && std::ranges::all_of(node.children, [this](TreeNode::Id child) {
                      return isOutlineLeaf(m_outline.nodes[child]);
                  });
    }

    double leafWidth() const { return m_labelsLeaves ? 42 : 30; }
    double leafPitch() const { return leafWidth() + (m_labelsLeaves ? labelWidth + 6 : 2); }

    QRectF boxOf(TreeNode::Id id) const
    {
        return {1 + m_outline.nodes[id].depth * columnPitch, m_lanes.places[id] * lanePitch - 12,
                boxWidth, 24};
    }

    static QRectF labelBeside(const QRectF& box)
    {
        return {box.left() - labelWidth - 3, box.top(), labelWidth, box.height()};
    }

    void paintFrame(QPainter& painter, const QRectF& box, const OutlineNode& node) const
    {
        const QRectF frame(box.right() + frameGap, box.top() - 1,
                           static_cast<double>(node.children.size()) * leafPitch() + 4,
                           box.height() + 2);
        paintRounded(painter, frame, 6, Qt::NoBrush, QPen(theme().faint, 1));
        painter.setPen(QPen(theme().faint, 1.3));
        painter.drawLine(QLineF(box.right(), box.center().y(), frame.left(), box.center().y()));
        QRectF leaf(frame.left() + 1 + leafPitch() - leafWidth(), box.top() + 2, leafWidth(),
                    box.height() - 4);
        for (const TreeNode::Id child : node.children) {
            paintOutlineNode(painter, leaf, m_outline.nodes[child]);
            if (m_labelsLeaves)
                paintOutlineLabel(painter, labelBeside(leaf), m_outline.nodes[child],
                                  Qt::AlignRight);
            leaf.translate(leafPitch(), 0);
        }
    }

    const TreeOutline& m_outline;
    Lanes m_lanes;
    int m_widestFrame = 0;
    bool m_labelsLeaves = true;
};

} // namespace

Figure blankTreeFigure(const TreeTrace& tree, const TreeOutline& outline)
{
    constexpr int maxHangingLeaves = 12;
    std::vector<Text> key{Text("%1 picks the highest value at a node that points up, and %2 picks "
                               "the lowest at a node that points down.")
                              .arg(tree.max.name)
                              .arg(tree.min.name)};
    if (tree.settings.isExpectimax)
        key.insert(key.end(), {Text("A circle is a chance node, and each of its outcomes is marked "
                                    "with its probability.")});
    if (!tree.isTyped)
        key.insert(key.end(), {Text("Values are %1.").arg(tree.valueMeaning), tree.labelMeaning});
    key.push_back(outline.note);

    const bool isTextbookSize =
        tree.isTyped && std::ssize(outline.nodes) <= TreeBrowser::maxDrawnWhole;
    if (isTextbookSize || outline.leafCount() <= maxHangingLeaves)
        return captioned(tree.heading.title, hangingTree(outline), Text::sentences(key));

    const Text order =
        Text("The search tries moves from top to bottom, and from left to right within a frame.");
    key.push_back(order);
    const SidewaysTree sideways(outline, tree.isTyped);
    return captioned(tree.heading.title,
                     {sideways.size(), [sideways](QPainter& painter) { sideways.paint(painter); }},
                     Text::sentences(key));
}

} // namespace glasstable::ui
