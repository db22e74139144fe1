#include "ui/inspectors/tree/node_painter.h"

#include "ai/trace/tree/tree_values.h"
#include "ui/inspectors/move_tile_painter.h"
#include "ui/inspectors/tree/tree_layout.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

#include <QPainterPath>

namespace glasstable::ui {
namespace {

using Phase = TreeWalk::NodeState::Phase;
using Type = TreeNode::Type;

const QRectF innerBox = boxAround({}, treeSize::nodeWidth, 42);
const QRectF chanceBox = boxAround({0, 4}, 47, 47);
const QRectF smallBox(-23, -21, 46, 26);
const QRectF labelBox = boxAround({0, -29}, treeSize::nodePitch - 2, 14);
const QRectF tileBox = boxAround({0, -38}, treeSize::nodePitch, 28);

QPen dashed(const QColor& colour)
{
    QPen pen(colour, 1.4);
    pen.setDashPattern({3, 2.5});
    return pen;
}

/// Widens a box for a value that would otherwise be too small to read, if the neighbours allow.
QRectF widenedFor(const QString& value, const QRectF& box)
{
    const double wanted = QFontMetricsF(fontOf(12, QFont::Bold)).horizontalAdvance(value) + 4;
    return boxAround(box.center(), std::clamp(wanted, box.width(), treeSize::nodePitch - 3),
                     box.height());
}

void paintTag(QPainter& painter, QPointF centre, const QString& text, const QColor& ground)
{
    const QFont font = fontOf(11, QFont::Bold);
    // A long tag uses smaller type, so that it does not run into its neighbour's.
    const double width =
        std::min(QFontMetricsF(font).horizontalAdvance(text) + 8, treeSize::nodePitch - 2);
    const QRectF box = boxAround(centre, width, 15);
    paintRounded(painter, box, 5, ground);
    paintText(painter, box, text, font, theme().panel);
}

void paintHalo(QPainter& painter, const QPainterPath& shape, const NodeEmphasis& emphasis)
{
    QColor colour;
    if (emphasis.isActive)
        colour = theme().active;
    else if (emphasis.isSelected)
        colour = theme().text;
    else if (emphasis.isCutInView)
        colour = theme().cut;
    else if (emphasis.isPointedAt)
        colour = theme().faint;
    if (colour.isValid())
        painter.strokePath(shape, QPen(colour, 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintUnsearched(QPainter& painter, bool isPruned, const NodeEmphasis& emphasis)
{
    const QColor ink = isPruned ? theme().cut : theme().faint;
    QPainterPath shape;
    shape.addRoundedRect(smallBox.adjusted(-3, 0, 3, 0), 7, 7);
    paintHalo(painter, shape, emphasis);
    painter.fillPath(shape, theme().panel);
    painter.strokePath(shape, isPruned ? dashed(ink) : QPen(ink, 1));
    paintText(painter, smallBox, isPruned ? translated("pruned") : "?", fontOf(12), ink);
}

void paintLeaf(QPainter& painter, double value, const NodeEmphasis& emphasis)
{
    const QString text = translated(treeValue(value));
    const QRectF box = widenedFor(text, smallBox);
    QPainterPath shape;
    shape.addRoundedRect(box, 13, 13);
    paintHalo(painter, shape, emphasis);
    painter.fillPath(shape, theme().raised);
    painter.strokePath(shape,
                       emphasis.isOnBestLine ? QPen(theme().best, 2.5) : QPen(theme().faint, 1.2));
    paintText(painter, box.adjusted(2, 0, -2, 0), text, fontOf(15, QFont::Bold), theme().text);
}

void paintTableHit(QPainter& painter, const TreeNode& node, const NodeEmphasis& emphasis)
{
    QPainterPath shape;
    shape.addRect(smallBox.adjusted(-3, 0, 3, 0));
    paintHalo(painter, shape, emphasis);
    painter.fillPath(shape, theme().raised);
    painter.strokePath(shape, QPen(emphasis.isOnBestLine ? theme().best : theme().text, 1.6));
    paintText(painter, smallBox, translated(boundedValue(node)), fontOf(15, QFont::Bold),
              theme().text);
    paintTag(painter, {0, 14}, translated("in table"), theme().muted);
}

QString valueText(const TreeNode& node, const TreeWalk::NodeState& state)
{
    if (state.phase == Phase::Done)
        return translated(boundedValue(node));
    if (!state.value)
        return "?";
    if (node.isChance())
        return translated(treeValue(*state.value)) + "…";
    // An open node's best so far is a bound on its value.
    TreeNode soFar = node;
    soFar.value = *state.value;
    soFar.bound = node.type == Type::Max ? TreeNode::Bound::AtLeast : TreeNode::Bound::AtMost;
    return translated(boundedValue(soFar));
}

/// Says why a node cuts, in numbers that the search itself had.
Text causeOfCut(const TreeTrace& tree, const TreeNode& node, const TreeWalk::NodeState& state)
{
    const bool isClosed = state.window.isClosed();
    if (tree.problem) {
        const Text sign = tree.settings.cutsOnEqual ? Text("β %1 ≤ α %2") : Text("β %1 < α %2");
        return (isClosed ? sign : Text("β %1 > α %2"))
            .arg(treeValue(state.window.beta))
            .arg(treeValue(state.window.alpha));
    }
    if (!node.hasWindow || node.isChance())
        return Text("cut");
    const double best = node.bestChild == TreeNode::none ? node.value : tree[node.bestChild].value;
    const auto [alpha, beta] = node.onEntry;
    if (node.type == Type::Max) {
        return (best >= beta ? Text("%1 ≥ β %2") : Text("%1 < β %2"))
            .arg(treeValue(best))
            .arg(treeValue(beta));
    }
    return (best <= alpha ? Text("%1 ≤ α %2") : Text("%1 > α %2"))
        .arg(treeValue(best))
        .arg(treeValue(alpha));
}

/// Returns the place for one more tag, below those that it painted.
QPointF paintInner(QPainter& painter, const TreeTrace& tree, TreeNode::Id id,
                   const TreeWalk::NodeState& state, const NodeEmphasis& emphasis)
{
    const Theme& colours = theme();
    const TreeNode& node = tree[id];
    const QColor tint = node.isChance() ? colours.faint : Theme::seat(tree.chooserAt(id).seat);
    const QString value = valueText(node, state);
    const QRectF box = node.isChance() ? widenedFor(value, chanceBox) : innerBox;
    QPainterPath shape;
    if (node.isChance())
        shape.addEllipse(box);
    else
        shape = nodeShape(node.type, box);
    paintHalo(painter, shape, emphasis);
    painter.fillPath(shape, blend(colours.panel, tint, colours.isDark ? 0.42 : 0.15));
    painter.strokePath(shape, QPen(emphasis.isOnBestLine ? colours.best : nodeInk(tree, id),
                                   emphasis.isOnBestLine ? 2.5 : 1.3, Qt::SolidLine, Qt::RoundCap,
                                   Qt::RoundJoin));

    // The value sits at the pointed end, where the shape is narrow.
    const double towardsPoint = node.type == Type::Max ? -1 : 1;
    const bool showsWindow = tree.settings.pruning && !node.isChance() && node.hasWindow;
    const QRectF valueBox = node.isChance()
                                ? boxAround(box.center(), box.width() - 4, 18)
                                : boxAround({0, showsWindow ? 4 * towardsPoint : -3 * towardsPoint},
                                            showsWindow ? 56 : 64, 18);
    paintText(painter, valueBox, value, fontOf(15, QFont::Bold), colours.text);
    if (showsWindow) {
        const auto [alpha, beta] = displayedWindow(tree, node, state);
        const Text window = Text("α %1  β %2").arg(treeValue(alpha)).arg(treeValue(beta));
        paintText(painter, boxAround({0, -12.5 * towardsPoint}, treeSize::nodeWidth - 3, 13),
                  translated(window), fontOf(11), colours.text);
    }

    QPointF foot(0, node.isChance() ? 37 : 30);
    if (state.isCut) {
        paintTag(painter, foot, translated(causeOfCut(tree, node, state)), colours.cut);
        foot.ry() += 15;
    }
    if (node.isFrontier && state.phase == Phase::Done) {
        paintText(painter, boxAround(foot, treeSize::nodePitch - 2, 14),
                  translated(Text("▾ %1").arg(node.visited - 1)), fontOf(11), colours.muted);
        foot.ry() += 15;
    }
    return foot;
}

/// Paints the move that leads to a node, and its probability if chance made it.
void paintMoveAbove(QPainter& painter, const TreeTrace& tree, TreeNode::Id id, bool isSearched)
{
    const TreeNode& node = tree[id];
    // A move takes the colour of the side that makes it.
    const MoveName& move = tree.moveTo(id);
    const QColor ink = isSearched ? nodeInk(tree, node.parent) : theme().muted;
    if (move.tile)
        paintMoveTile(painter, tileBox, *move.tile, ink);
    else
        paintText(painter, labelBox,
                  translated(move.tag.isEmpty() ? Text::plain(move.label) : move.tag),
                  fontOf(12, isSearched ? QFont::DemiBold : QFont::Normal), ink);
    if (node.probability)
        paintProbability(painter, {0, move.tile ? -60.0 : -45.0}, *node.probability);
}

} // namespace

QPainterPath nodeShape(Type type, const QRectF& box)
{
    if (type == Type::Chance) {
        QPainterPath circle;
        const double radius = std::min(box.width(), box.height()) / 2;
        circle.addEllipse(box.center(), radius, radius);
        return circle;
    }
    const double shoulder = box.height() * 0.3;
    const bool up = type == Type::Max;
    const double flat = up ? box.bottom() : box.top();
    const double tip = up ? box.top() : box.bottom();
    const double eaves = up ? tip + shoulder : tip - shoulder;
    QPainterPath shape;
    shape.addPolygon(QPolygonF{{{box.left(), flat},
                                {box.left(), eaves},
                                {box.center().x(), tip},
                                {box.right(), eaves},
                                {box.right(), flat}}});
    shape.closeSubpath();
    return shape;
}

QColor nodeInk(const TreeTrace& tree, TreeNode::Id id)
{
    return tree[id].isChance() ? theme().text : theme().seatInk(tree.chooserAt(id).seat);
}

void paintProbability(QPainter& painter, QPointF centre, double probability)
{
    const QString text = translated(probabilityText(probability));
    const QFont font = fontOf(11, QFont::DemiBold);
    const double width =
        std::min(QFontMetricsF(font).horizontalAdvance(text) + 10, treeSize::nodePitch - 8);
    const QRectF box = boxAround(centre, width, 15);
    paintRounded(painter, box, 7, theme().panel, QPen(theme().faint, 1));
    paintText(painter, box, text, font, theme().text);
}

void paintTreeNode(QPainter& painter, const TreeTrace& tree, TreeNode::Id id,
                   const TreeWalk::NodeState& state, const NodeEmphasis& emphasis)
{
    const Theme& colours = theme();
    const TreeNode& node = tree[id];
    const bool isSearched = state.phase == Phase::Open || state.phase == Phase::Done;
    QPointF foot(0, node.type == Type::Table ? 30 : 14);
    if (!isSearched)
        paintUnsearched(painter, state.phase == Phase::Pruned, emphasis);
    else if (node.isInner())
        foot = paintInner(painter, tree, id, state, emphasis);
    else if (node.type == Type::Table)
        paintTableHit(painter, node, emphasis);
    else
        paintLeaf(painter, node.value, emphasis);

    if (id != TreeTrace::root)
        paintMoveAbove(painter, tree, id, isSearched);
    if (emphasis.reason > 0) {
        // In the corner that the node's shape leaves free.
        const bool pointsDown = isSearched && node.type == Type::Min;
        const QRectF disc = boxAround({-29, pointsDown ? 15.0 : -14.0}, 17, 17);
        paintRounded(painter, disc, 9, colours.text, QPen(colours.panel, 1.5));
        paintText(painter, disc, QString::number(emphasis.reason), fontOf(12, QFont::Bold),
                  colours.panel);
    }
    if (!emphasis.sets.isEmpty()) {
        paintTag(painter, foot, translated(Text("sets %1").arg(emphasis.sets.toStdString())),
                 colours.text);
    }
}

void paintTreeFold(QPainter& painter, int count, Phase phase, bool isPointedAt)
{
    const Theme& colours = theme();
    const bool isPruned = phase == Phase::Pruned;
    const QColor ink = isPruned ? colours.cut : colours.muted;
    const QPen outline = isPruned ? dashed(ink) : QPen(colours.faint, 1);
    const QRectF box(-22, -26, 44, 34);
    paintRounded(painter, box.translated(3, 3), 6, colours.panel, outline);
    paintRounded(painter, box, 6, isPointedAt ? colours.hover : colours.panel, outline);
    paintText(painter, box.adjusted(0, 2, 0, -15), translated(Number{static_cast<double>(count)}),
              fontOf(13, QFont::DemiBold), ink);
    const Text kind = phase == Phase::Waiting ? Text("to try") : Text("tried");
    paintText(painter, box.adjusted(2, 17, -2, -3), translated(isPruned ? Text("pruned") : kind),
              fontOf(11), ink);
}

void paintCutMark(QPainter& painter, QPointF centre, double angle)
{
    const PainterScope scope(painter);
    painter.translate(centre);
    painter.rotate(-angle);
    painter.setPen(QPen(theme().cut, 2.4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(-5, 6, -1, -6));
    painter.drawLine(QLineF(1, 6, 5, -6));
}

void paintTreeFooter(QPainter& painter, const TreeTrace& tree, const QRectF& box)
{
    const QRectF foot(box.left(), box.bottom() - 16, box.width(), 16);
    painter.fillRect(foot, theme().panel);
    const bool hasTiles = !tree.moves.empty() && tree.moves.front().tile;
    const Text words = Text::sentences(
        {Text("Values are %1.").arg(tree.valueMeaning), hasTiles ? Text() : tree.labelMeaning});
    paintText(painter, foot, translated(words), fontOf(12), theme().muted, Qt::AlignLeft);
}

void paintTreeLegend(QPainter& painter, const TreeTrace& tree, const QRectF& box, bool isStepping)
{
    const Theme& colours = theme();
    const double width = std::min(box.width() / 2 - 44, 230.0);
    const auto line = [&](double left, int row, const Text& text) {
        const QRectF place(left, box.top() + 16 * row, width, 16);
        paintText(painter, place.adjusted(20, 0, 0, 0), translated(text), fontOf(12), colours.muted,
                  Qt::AlignLeft);
        return boxAround({left + 8, place.center().y()}, 14, 11);
    };

    painter.fillPath(
        nodeShape(Type::Max,
                  line(box.left(), 0, Text("MAX: %1 picks the highest").arg(tree.max.name))),
        colours.seatInk(tree.max.seat));
    int row = 1;
    if (!tree.settings.isExpectimax || tree.has(Type::Min)) {
        painter.fillPath(
            nodeShape(Type::Min,
                      line(box.left(), row++, Text("MIN: %1 picks the lowest").arg(tree.min.name))),
            colours.seatInk(tree.min.seat));
    }
    const Text bestLine =
        tree.settings.isExpectimax ? Text("the best move") : Text("best play for both");
    const Text lineMeaning = isStepping ? Text("where the search is now") : bestLine;
    painter.fillRect(line(box.left(), row, lineMeaning).adjusted(0, 4, 0, -4),
                     isStepping ? colours.active : colours.best);
    const double right = box.right() - width;
    if (tree.settings.isExpectimax) {
        painter.strokePath(
            nodeShape(Type::Chance, line(right, 0, Text("Chance: the expected value"))),
            QPen(colours.text, 1.3));
        paintText(painter, line(right, 1, Text("an outcome's probability")), "½",
                  fontOf(13, QFont::Bold), colours.text);
        return;
    }
    if (!tree.settings.pruning)
        return;

    const QFont letter = fontOf(13, QFont::Bold);
    paintText(painter, line(right, 0, Text("%1 is sure of at least this").arg(tree.max.name)), "α",
              letter, colours.seatInk(tree.max.seat));
    paintText(painter, line(right, 1, Text("%1 can hold it down to this").arg(tree.min.name)), "β",
              letter, colours.seatInk(tree.min.seat));
    paintCutMark(painter, line(right, 2, Text("cut, or pruned: never tried")).center(), 0);
}

} // namespace glasstable::ui
