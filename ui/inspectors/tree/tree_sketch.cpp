#include "ui/inspectors/tree/tree_sketch.h"

#include "ui/inspectors/tree/node_painter.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"

#include <QPainterPath>

#include <bit>

namespace glasstable::ui {
namespace {

// A full binary tree, numbered as a heap: the children of n are 2n and 2n + 1.
constexpr unsigned nodeCount = 15;

int depthOf(unsigned node)
{
    return static_cast<int>(std::bit_width(node)) - 1;
}

QPointF centreOf(unsigned node)
{
    const unsigned rowStart = std::bit_floor(node);
    return {-180 + 360 * (node - rowStart + 0.5) / rowStart, -96.0 + 66 * depthOf(node)};
}

bool isPruned(unsigned node)
{
    return node == 11 || node == 7 || node / 2 == 7;
}

bool isOnBestLine(unsigned node)
{
    return node == 2 || node == 4 || node == 9;
}

} // namespace

void paintTreeSketch(QPainter& painter, const QRectF& box)
{
    const Theme& colours = theme();
    const PainterScope scope(painter);
    const double scale = std::min(box.width() / 380, box.height() / 250);
    painter.translate(box.center());
    painter.scale(scale, scale);

    const QPen pruned(colours.cut, 1.8, Qt::DashLine);
    for (unsigned node = nodeCount; node > 1; --node) {
        const QLineF edge(centreOf(node / 2), centreOf(node));
        painter.setPen(isOnBestLine(node) ? QPen(colours.best, 4.5) : QPen(colours.faint, 1.8));
        if (isPruned(node))
            painter.setPen(pruned);
        painter.drawLine(edge);
        if (isPruned(node) && !isPruned(node / 2))
            paintCutMark(painter, edge.pointAt(0.55), edge.angle());
    }
    for (unsigned node = 1; node <= nodeCount; ++node) {
        const bool isMax = depthOf(node) % 2 == 0;
        QPainterPath shape = nodeShape(isMax ? TreeNode::Type::Max : TreeNode::Type::Min,
                                       boxAround(centreOf(node), 40, 30));
        QColor fill = Theme::seat(isMax ? 1 : 0);
        if (depthOf(node) == 3) {
            shape.clear();
            shape.addEllipse(centreOf(node), 12, 12);
            fill = isOnBestLine(node) ? colours.best : colours.faint;
        }
        painter.fillPath(shape, isPruned(node) ? colours.panel : fill);
        if (isPruned(node))
            painter.strokePath(shape, pruned);
    }
}

} // namespace glasstable::ui
