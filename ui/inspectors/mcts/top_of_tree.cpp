#include "ui/inspectors/mcts/top_of_tree.h"

#include "ui/inspectors/move_tile_painter.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

#include <QPainter>
#include <QPainterPath>

namespace glasstable::ui {

namespace {

using Phase = MctsTrace::Phase;

class TopOfTree {
public:
    TopOfTree(const QRectF& box, const MctsTrace::Step& step) : m_step(step), m_nodes(step.tree)
    {
        // The new node appears only from the expansion step on.
        for (const MctsTrace::Node& node : m_nodes) {
            m_isShown.push_back(step.phase != Phase::Select || node.visits > 0 || node.parent < 0);
            m_depths.push_back(node.parent < 0 ? 0 : m_depths[node.parent] + 1);
        }
        // Nodes are left out until the rest are large enough to read.
        const double tail = step.phase == Phase::Simulate ? 0.7 : 0;
        fitLevels(std::max(2, static_cast<int>(box.height() / scaled(46) - tail)));
        const int maxColumns = std::max(3, static_cast<int>(box.width() / scaled(112)));
        for (layOut(); m_columns > maxColumns && hideLeastVisitedLeaf();)
            layOut();

        const double levels =
            std::max(m_deepest + 1 + tail, std::min(3.0, box.height() / scaled(46)));
        m_pitch = {box.width() / std::max(m_columns, 3.0), box.height() / levels};
        m_size = {std::min<double>(m_pitch.width() - 6, scaled(150)),
                  std::min<double>(m_pitch.height() * 0.74, scaled(52))};
        for (QPointF& spot : m_spots)
            spot = {box.center().x() + (spot.x() + 0.5 - m_columns / 2) * m_pitch.width(),
                    box.top() + (spot.y() + 0.5) * m_pitch.height()};
    }

    void paint(QPainter& painter) const
    {
        for (std::size_t index = 1; index < m_nodes.size(); ++index) {
            if (m_isShown[index] && m_isShown[m_nodes[index].parent])
                paintEdge(painter, index);
        }
        for (std::size_t index = 0; index < m_nodes.size(); ++index) {
            if (m_isShown[index])
                paintNode(painter, index);
        }
        paintOmissions(painter);
        if (m_step.phase == Phase::Simulate)
            paintPlayout(painter);
    }

private:
    int endOfPath() const
    {
        int last = 0;
        for (int index = 0; index < std::ssize(m_nodes); ++index)
            last = m_nodes[index].isOnPath && m_isShown[index] ? index : last;
        return last;
    }

    /// Keeps this many levels. If the path is longer, the picture starts part of the way down it.
    void fitLevels(int levels)
    {
        m_top = endOfPath();
        for (int level = 1; level < levels && m_top > 0; ++level)
            m_top = m_nodes[m_top].parent;
        for (int index = 0; index < std::ssize(m_nodes); ++index) {
            const bool isBelowTop = index > m_top && m_isShown[m_nodes[index].parent];
            m_isShown[index] = m_isShown[index] && (index == m_top || isBelowTop)
                               && m_depths[index] - m_depths[m_top] < levels;
        }
    }

    int shownChildrenOf(int parent) const
    {
        int count = 0;
        for (std::size_t index = 0; index < m_nodes.size(); ++index)
            count += m_isShown[index] && m_nodes[index].parent == parent ? 1 : 0;
        return count;
    }

    /// Frees one column, from the deepest level that has one to spare. Returns false if none has.
    bool hideLeastVisitedLeaf()
    {
        const auto worth = [this](int id) { return std::pair(-m_depths[id], m_nodes[id].visits); };
        int worst = 0;
        for (int index = m_top + 1; index < std::ssize(m_nodes); ++index) {
            const bool isSpare = m_isShown[index] && !m_nodes[index].isOnPath
                                 && shownChildrenOf(m_nodes[index].parent) > 1;
            if (isSpare && (worst == 0 || worth(index) < worth(worst)))
                worst = index;
        }
        if (worst == 0)
            return false;
        for (int index = worst; index < std::ssize(m_nodes); ++index)
            m_isShown[index] =
                m_isShown[index] && index != worst && m_isShown[m_nodes[index].parent];
        return true;
    }

    void layOut()
    {
        m_spots.assign(m_nodes.size(), {});
        m_columns = 0;
        m_deepest = 0;
        place(m_top, 0);
    }

    /// Gives each leaf the next column, and centres each parent over its children.
    void place(int index, int depth)
    {
        std::vector<double> below;
        for (int child = index + 1; child < std::ssize(m_nodes); ++child) {
            if (m_isShown[child] && m_nodes[child].parent == index) {
                place(child, depth + 1);
                below.push_back(m_spots[child].x());
            }
        }
        m_spots[index] = {below.empty() ? m_columns++ : (below.front() + below.back()) / 2,
                          static_cast<double>(depth)};
        m_deepest = std::max(m_deepest, depth);
    }

    QColor pathColour() const
    {
        return m_step.phase == Phase::Result ? theme().best : theme().active;
    }

    void paintEdge(QPainter& painter, std::size_t index) const
    {
        const QPointF from = m_spots[m_nodes[index].parent] + QPointF(0, m_size.height() / 2);
        const QPointF to = m_spots[index] - QPointF(0, m_size.height() / 2);
        const double middle = (from.y() + to.y()) / 2;
        QPainterPath curve(from);
        curve.cubicTo({from.x(), middle}, {to.x(), middle}, to);
        painter.strokePath(curve, m_nodes[index].isOnPath ? QPen(pathColour(), 3)
                                                          : QPen(theme().faint, 1.2));
    }

    void paintNode(QPainter& painter, std::size_t index) const
    {
        const MctsTrace::Node& node = m_nodes[index];
        const QRectF box = boxAround(m_spots[index], m_size.width(), m_size.height());
        const QColor seat = theme().seatInk(node.mover);
        const QPen outline =
            node.isOnPath ? QPen(pathColour(), 2.5,
                                 node.visits == 0 && index > 0 ? Qt::DashLine : Qt::SolidLine)
                          : QPen(seat, 1.2);
        paintRounded(painter, box, 6, blend(theme().panel, seat, 0.18), outline);

        QRectF words = box.adjusted(4, 2, -4, -2);
        const Number mean = Number::percent(node.mean);
        Text above = Text::plain(labelOf(node.move).toStdString());
        Text below = node.visits > 0 ? Text("%1 of %2").arg(mean).arg(node.visits) : Text("new");
        if (index == 0) {
            above = Text("Now");
            below = Text("Playouts: %1").arg(node.visits);
        } else if (node.move.tile) {
            const double height =
                std::min(words.height() - 2, words.width() * 0.57 / moveTileShape);
            const QRectF tile(words.left(), words.center().y() - height / 2, height * moveTileShape,
                              height);
            paintMoveTile(painter, tile, *node.move.tile, seat);
            words.setLeft(tile.right() + 2);
            above = node.visits > 0 ? Text("%1").arg(mean) : Text("new");
            below = node.visits > 0 ? Text("of %1").arg(node.visits) : Text();
        }
        const double line = std::min<double>(words.height() / 2, scaled(18));
        const int pixels = std::clamp(static_cast<int>(line - 2), 7, scaled(13));
        const QRectF upper(words.left(), words.center().y() - line, words.width(), line);
        paintText(painter, upper, translated(above), fontOf(pixels, QFont::DemiBold), theme().text);
        paintText(painter, upper.translated(0, line), translated(below), fontOf(pixels - 1),
                  theme().muted);
    }

    /// Says beside the top node what the picture leaves out.
    void paintOmissions(QPainter& painter) const
    {
        int hidden = m_nodes[m_top].hidden - shownChildrenOf(m_top);
        for (const MctsTrace::Node& node : m_nodes)
            hidden +=
                node.parent == m_top && (node.visits > 0 || m_step.phase != Phase::Select) ? 1 : 0;
        const QRectF box = boxAround(m_spots[m_top], m_size.width(), m_size.height());
        const QRectF beside(box.right() + 8, box.top(), scaled(110), box.height() / 2);
        const QFont font = fontOf(scaled(11));
        if (hidden > 0)
            paintText(painter, beside, translated(Text("+%1 more").arg(hidden)), font,
                      theme().muted, Qt::AlignLeft);
        if (m_top > 0)
            paintText(painter, beside.translated(-box.width() - beside.width() - 16, 0),
                      translated(Text("Depth %1").arg(m_depths[m_top])), font, theme().muted,
                      Qt::AlignRight);
    }

    /// Returns the move in words if every visible move fits that way, and otherwise its short
    /// label.
    QString labelOf(const MoveName& move) const
    {
        // A program's moves have no label of their own, and are named in words everywhere else.
        if (move.label == move.notation && move.cards.empty() && !move.tag.isEmpty())
            return translated(move.phrase);
        bool areShort = true;
        for (std::size_t index = 0; index < m_nodes.size(); ++index) {
            if (m_isShown[index] && translated(m_nodes[index].move.phrase).size() > 20)
                areShort = false;
        }
        return areShort ? translated(move.phrase) : QString::fromStdString(move.label);
    }

    void paintPlayout(QPainter& painter) const
    {
        const QPointF start = m_spots[endOfPath()] + QPointF(0, m_size.height() / 2);
        const double drop = m_pitch.height() * 0.45;
        QPainterPath wiggle(start);
        for (int bend = 1; bend <= 4; ++bend)
            wiggle.lineTo(start + QPointF(bend == 4 ? 0 : (bend % 2 * 2 - 1) * 6, drop * bend / 4));
        painter.strokePath(wiggle, QPen(pathColour(), 2));
        paintText(painter,
                  boxAround(start + QPointF(0, drop + scaled(8)), m_size.width(), scaled(16)),
                  translated(Number::percent(m_step.reward)), fontOf(scaled(13), QFont::Bold),
                  theme().text);
    }

    const MctsTrace::Step& m_step;
    const std::vector<MctsTrace::Node>& m_nodes;
    std::vector<bool> m_isShown;
    std::vector<int> m_depths;
    /// The node at the top of the picture.
    int m_top = 0;
    std::vector<QPointF> m_spots;
    double m_columns = 0;
    int m_deepest = 0;
    QSizeF m_pitch;
    QSizeF m_size;
};

} // namespace

void paintTopOfTree(QPainter& painter, const QRectF& box, const MctsTrace& trace, int step)
{
    // In a very short panel, the rows get the room and the tree is left out.
    if (!trace.steps[step].tree.empty() && box.height() >= scaled(64))
        TopOfTree(box, trace.steps[step]).paint(painter);
}

} // namespace glasstable::ui
