#include "ui/inspectors/tree/tree_details.h"

#include "ui/inspectors/well.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

#include <numeric>

namespace glasstable::ui {
namespace {

/// The part of a line between two shares of its width.
QRectF part(const QRectF& line, double from, double to)
{
    return {line.left() + from * line.width(), line.top(), (to - from) * line.width(),
            line.height()};
}

} // namespace

void paintNodeCounts(QPainter& painter, const QRectF& box, const TreeTrace& tree)
{
    const Theme& colours = theme();
    const int depths = static_cast<int>(tree.visitedByDepth.size());
    const bool listsRoot = depths <= 6;
    const WellLines rows(painter, box, depths + (listsRoot ? 2 : 1));
    int line = 0;
    const auto paintLine = [&](const Text& depth, const Text& visited, const Text& minimax,
                               const QColor& ink, QFont::Weight weight) {
        const QRectF row = rows[line++];
        paintText(painter, part(row, 0, 0.17), translated(depth), rows.font(weight), ink,
                  Qt::AlignLeft);
        paintText(painter, part(row, 0.36, 0.63), translated(visited), rows.font(weight), ink,
                  Qt::AlignRight);
        paintText(painter, part(row, 0.64, 1), translated(minimax), rows.font(weight), ink,
                  Qt::AlignRight);
    };
    const auto paintCounts = [&](const Text& depth, std::uint64_t visited, std::uint64_t minimax,
                                 QFont::Weight weight) {
        if (minimax > 0) {
            // The bar is minimax's nodes: the visited share, then the pruned.
            const QRectF bar =
                boxAround(part(rows[line], 0.19, 0.36).center(), 0.17 * rows[line].width(), 6);
            const double share = static_cast<double>(visited) / static_cast<double>(minimax);
            painter.fillRect(bar, withAlpha(colours.cut, 0.35));
            painter.fillRect(part(bar, 0, share), colours.muted);
        }
        paintLine(depth, Text("%1").arg(visited), minimax > 0 ? Text("%1").arg(minimax) : Text(),
                  colours.text, weight);
    };

    const std::vector<std::uint64_t>& minimax = tree.minimaxByDepth;
    paintLine(Text("Depth"), Text("Visited"), minimax.empty() ? Text() : Text("Plain minimax"),
              colours.muted, QFont::Normal);
    for (int depth = listsRoot ? 0 : 1; depth < depths; ++depth) {
        paintCounts(Text("%1").arg(depth), tree.visitedByDepth[depth],
                    depth < std::ssize(minimax) ? minimax[depth] : 0, QFont::Normal);
    }
    paintCounts(Text("All"), tree[TreeTrace::root].visited,
                std::accumulate(minimax.begin(), minimax.end(), std::uint64_t{0}), QFont::Bold);
}

} // namespace glasstable::ui
