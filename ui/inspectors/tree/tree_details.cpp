#include "ui/inspectors/tree/tree_details.h"

#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

#include <numeric>

namespace glasstable::ui {
namespace {

/// Shares a rounded well out into lines of text.
class Lines {
public:
    Lines(QPainter& painter, const QRectF& box, int count)
        : m_room(box.adjusted(8, 5, -8, -5)),
          m_pitch(std::min<double>(m_room.height() / count, scaled(22)))
    {
        paintRounded(painter, box, 8, theme().window);
    }

    QRectF operator[](int line) const
    {
        return {m_room.left(), m_room.top() + line * m_pitch, m_room.width(), m_pitch};
    }

    QFont font(QFont::Weight weight = QFont::Normal) const
    {
        // A line has about 21 ems of text at its longest.
        const auto fitting = static_cast<int>(std::min(m_pitch - 1, m_room.width() / 20.5));
        return fontOf(std::clamp(fitting, 6, scaled(12)), weight);
    }

private:
    QRectF m_room;
    double m_pitch;
};

/// The part of a line between two shares of its width.
QRectF part(const QRectF& line, double from, double to)
{
    return {line.left() + from * line.width(), line.top(), (to - from) * line.width(),
            line.height()};
}

} // namespace

void paintPseudocode(QPainter& painter, const QRectF& box, const std::vector<Text>& lines,
                     int current)
{
    const Lines rows(painter, box, static_cast<int>(lines.size()));
    for (int line = 0; line < std::ssize(lines); ++line) {
        if (line == current) {
            const QRectF mark = rows[line].adjusted(-5, 0, 5, 0);
            paintRounded(painter, mark, 3, withAlpha(theme().active, 0.22));
            painter.fillRect(QRectF(mark.topLeft(), QSizeF(3, mark.height())), theme().active);
        }
        // Spaces are too narrow in this type to show an indent.
        const QString code = translated(lines[line]);
        const auto indent = static_cast<double>(code.size() - code.trimmed().size());
        paintText(painter, rows[line].adjusted(indent * scaled(4), 0, 0, 0), code.trimmed(),
                  rows.font(), line == current ? theme().text : theme().muted, Qt::AlignLeft);
    }
}

void paintNodeCounts(QPainter& painter, const QRectF& box, const TreeTrace& tree)
{
    const Theme& colours = theme();
    const int depths = static_cast<int>(tree.visitedByDepth.size());
    const bool listsRoot = depths <= 6;
    const Lines rows(painter, box, depths + (listsRoot ? 2 : 1));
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
                boxAround(part(rows[line], 0.15, 0.36).center(), 0.21 * rows[line].width(), 6);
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
