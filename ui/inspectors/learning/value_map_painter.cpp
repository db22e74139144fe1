#include "ui/inspectors/learning/value_map_painter.h"

#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

#include <cmath>

namespace glasstable::ui {
namespace {

using Kind = ValueMap::Cell::Kind;
using Panel = ValueMap::Panel;

constexpr int directionCount = ValueMap::directionCount;

int rowCountOf(const Panel& panel)
{
    return static_cast<int>(panel.cells.size()) / panel.width;
}

/// The shade of a share from -1 to 1. The square root keeps small values visible.
QColor shadeOf(double share)
{
    constexpr QColor blue(0x00, 0x72, 0xb2);
    constexpr QColor vermilion(0xd5, 0x5e, 0x00);
    const double strength = theme().isDark ? 0.8 : 0.6;
    return blend(theme().window, share > 0 ? blue : vermilion,
                 strength * std::sqrt(std::abs(share)));
}

void paintArrow(QPainter& painter, QPointF centre, double size, int direction)
{
    const PainterScope scope(painter);
    painter.translate(centre);
    painter.rotate(90.0 * direction);
    painter.scale(size, size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().text);
    painter.drawPolygon(QPolygonF({{0, -0.5},
                                   {0.42, 0.02},
                                   {0.14, 0.02},
                                   {0.14, 0.5},
                                   {-0.14, 0.5},
                                   {-0.14, 0.02},
                                   {-0.42, 0.02}}));
}

QPolygonF triangleOf(const QRectF& cell, int direction)
{
    const std::array corners{cell.topLeft(), cell.topRight(), cell.bottomRight(),
                             cell.bottomLeft()};
    return QPolygonF(
        {corners.at(direction), corners.at((direction + 1) % directionCount), cell.center()});
}

/// The room that a panel's title and headings take, at its left and its top.
QSizeF marginsOf(const Panel& panel)
{
    double left = 0;
    for (const Text& row : panel.rows)
        left = std::max(left,
                        QFontMetricsF(fontOf(scaled(11))).horizontalAdvance(translated(row)) + 8);
    return {std::min<double>(left, scaled(80)), 1.0 * (panel.title.isEmpty() ? 0 : scaled(19))
                                                    + (panel.columns.empty() ? 0 : scaled(16))};
}

/// Where the panels go: in rows of `across`, each with the same room.
struct Arrangement {
    int across = 1;
    QSizeF cell{0, 0};
    QSizeF panel{0, 0};
};

constexpr double panelGap = 12;

Arrangement arrangementFor(const ValueMap& map, QSizeF room)
{
    QSizeF margins(0, 0);
    QSize cells(1, 1);
    for (const Panel& panel : map.panels) {
        margins = margins.expandedTo(marginsOf(panel));
        cells = cells.expandedTo({panel.width, rowCountOf(panel)});
    }
    // A table with headings may have wide cells, but a board's are square.
    const double widest =
        map.panels.front().columns.empty() ? 1 : (map.valuesPerCell > 1 ? 1.35 : 2.6);
    const auto count = static_cast<int>(map.panels.size());
    Arrangement best;
    for (int across = 1; across <= count; ++across) {
        const int down = (count + across - 1) / across;
        const double width =
            ((room.width() + panelGap) / across - panelGap - margins.width()) / cells.width();
        const double height = std::min(
            {((room.height() + panelGap) / down - panelGap - margins.height()) / cells.height(),
             width, 1.0 * scaled(190)});
        const QSizeF cell(std::min(width, height * widest), height);
        if (height > best.cell.height())
            best = {across, cell,
                    margins + QSizeF(cell.width() * cells.width(), height * cells.height())};
    }
    return best;
}

class MapPainter {
public:
    MapPainter(QPainter& painter, const ValueMap& map, const LearningTrace::Values& values,
               const LearningTrace::Update* update)
        : m_painter(painter), m_map(map), m_values(values), m_update(update)
    {
        for (const std::optional<double>& value : values)
            m_largest = std::max(m_largest, std::abs(value.value_or(0)));
    }

    void paintPanel(const Panel& panel, QPointF corner, QSizeF size)
    {
        const QSizeF margins = marginsOf(panel);
        const QPointF origin = corner + QPointF(margins.width(), margins.height());
        const auto boxAt = [&](int column, int row) {
            return QRectF(origin + QPointF(column * size.width(), row * size.height()), size);
        };
        paintText(m_painter,
                  {origin.x() - 4, corner.y(), panel.width * size.width() + 8, 1.0 * scaled(18)},
                  translated(panel.title), fontOf(scaled(12), QFont::DemiBold), theme().text);
        const QFont font = fontOf(scaled(11));
        for (int column = 0; column < std::ssize(panel.columns); ++column) {
            paintText(
                m_painter,
                {boxAt(column, 0).left(), origin.y() - scaled(16), size.width(), 1.0 * scaled(16)},
                translated(panel.columns[column]), font, theme().muted);
        }
        for (int row = 0; row < std::ssize(panel.rows); ++row) {
            paintText(m_painter,
                      {corner.x(), boxAt(0, row).top(), margins.width() - 5, size.height()},
                      translated(panel.rows[row]), font, theme().muted, Qt::AlignRight);
        }
        for (int index = 0; index < std::ssize(panel.cells); ++index) {
            m_boxes.push_back(
                boxAt(index % panel.width, index / panel.width).adjusted(1, 1, -1, -1));
            paintCell(panel.cells[index], static_cast<int>(m_boxes.size()) - 1);
        }
    }

    /// Outlines what the update changes and, with dashes, the state that it leads to.
    void paintUpdate()
    {
        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(QPen(theme().text, 2, Qt::DashLine));
        if (const std::optional<int> next = m_update->next.cell)
            m_painter.drawRect(m_boxes[*next]);
        m_painter.setPen(QPen(theme().active, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const LearningTrace::Change& change : m_update->changes) {
            const QRectF& box = m_boxes[change.slot / m_map.valuesPerCell];
            if (m_map.valuesPerCell == 1 || !hasRoomForFour(box))
                m_painter.drawRect(box);
            else
                m_painter.drawPolygon(triangleOf(box, change.slot % directionCount));
        }
    }

private:
    static bool hasRoomForFour(const QRectF& box)
    {
        return box.width() >= 74 && box.height() >= 54;
    }

    double valueAt(int slot) const { return m_values[slot].value_or(0); }

    /// A value that has never been updated is a faint 0.
    void paintNumber(const QRectF& box, int slot, double pixels)
    {
        const bool isLearned = m_values[slot].has_value();
        const double size = std::abs(valueAt(slot));
        // In a grid, the first updates are too small to show in two decimals.
        const bool isTiny = m_map.valuesPerCell > 1 && size >= 0.0005 && size < 0.0095;
        const int maxDecimals = isTiny ? 3 : 2;
        const int decimals = size >= 99.95 || !isLearned ? 0 : (size >= 9.995 ? 1 : maxDecimals);
        paintText(m_painter, box, translated(Number{valueAt(slot), decimals}),
                  fontOf(std::clamp(static_cast<int>(pixels), 8, scaled(17))),
                  isLearned ? theme().text : theme().muted);
    }

    void paintCell(const ValueMap::Cell& cell, int index)
    {
        const QRectF box = m_boxes[index];
        const QString label = QString::fromStdString(cell.label).replace('-', u'−');
        if (cell.kind != Kind::Values) {
            const bool isWall = cell.kind == Kind::Wall;
            paintRounded(m_painter, box, 3, isWall ? theme().faint : theme().raised,
                         QPen(theme().border, 1));
            paintText(
                m_painter, box, label,
                fontOf(std::clamp(static_cast<int>(box.height() / 2), 8, scaled(28)), QFont::Bold),
                isWall ? theme().window : theme().text);
            return;
        }
        if (m_map.valuesPerCell == 1) {
            paintRounded(m_painter, box, 3, shadeOf(valueAt(index) / m_largest),
                         QPen(theme().border, 1));
            paintNumber(box.adjusted(1, 0, -1, 0), index,
                        std::min(box.height() * 0.62, box.width() * 0.32));
        } else {
            paintDirections(box, index * directionCount);
        }
        const double side = std::min<double>(box.height() / 3, scaled(18));
        if (!label.isEmpty()) {
            const QRectF tag(box.topLeft(), QSizeF(side, side));
            paintRounded(m_painter, tag, 3, theme().text);
            paintText(m_painter, tag, label,
                      fontOf(std::max(6, static_cast<int>(side * 0.75)), QFont::Bold),
                      theme().window);
        }
    }

    void paintDirections(const QRectF& box, int firstSlot)
    {
        std::array<double, directionCount> values{};
        for (int direction = 0; direction < directionCount; ++direction)
            values.at(direction) = valueAt(firstSlot + direction);
        const auto best = static_cast<int>(std::ranges::max_element(values) - values.begin());
        const bool isClear = std::ranges::count(values, values.at(best)) == 1;
        const auto at = [&box](double across, double down) {
            return box.topLeft() + QPointF(across * box.width(), down * box.height());
        };
        if (!hasRoomForFour(box)) {
            paintRounded(m_painter, box, 3, shadeOf(values.at(best) / m_largest),
                         QPen(theme().border, 1));
            if (isClear)
                paintArrow(m_painter, at(0.5, 0.3), box.height() * 0.34, best);
            paintNumber(boxAround(at(0.5, 0.74), box.width() - 2, box.height() / 2),
                        firstSlot + best, box.height() * 0.3);
            return;
        }
        m_painter.setPen(QPen(withAlpha(theme().faint, 0.35), 1));
        for (int direction = 0; direction < directionCount; ++direction) {
            m_painter.setBrush(shadeOf(values.at(direction) / m_largest));
            m_painter.drawPolygon(triangleOf(box, direction));
        }
        if (isClear)
            paintArrow(m_painter, box.center(), box.height() * 0.2, best);
        const std::array centres{at(0.5, 0.15), at(0.8, 0.5), at(0.5, 0.85), at(0.2, 0.5)};
        for (int direction = 0; direction < directionCount; ++direction) {
            paintNumber(boxAround(centres.at(direction), box.width() * 0.38, box.height() / 3),
                        firstSlot + direction, box.width() * 0.13);
        }
    }

    QPainter& m_painter;
    const ValueMap& m_map;
    const LearningTrace::Values& m_values;
    const LearningTrace::Update* m_update;
    /// The value with the strongest shade. It has a floor, so that a tiny value looks tiny.
    double m_largest = 0.25;
    /// The cells that have been painted so far.
    std::vector<QRectF> m_boxes;
};

} // namespace

void paintValueMap(QPainter& painter, const QRectF& box, const ValueMap& map,
                   const LearningTrace::Values& values, const LearningTrace::Update* update)
{
    if (map.panels.empty())
        return;
    const auto [across, cell, panel] = arrangementFor(map, box.size() - QSizeF(4, 4));
    if (cell.isEmpty())
        return;
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto count = static_cast<int>(map.panels.size());
    const int down = (count + across - 1) / across;
    const QSizeF pitch = panel + QSizeF(panelGap, panelGap);
    const QPointF origin =
        boxAround(box.center(), across * pitch.width() - panelGap, down * pitch.height() - panelGap)
            .topLeft();
    MapPainter cells(painter, map, values, update);
    for (int index = 0; index < count; ++index) {
        const int row = index / across;
        cells.paintPanel(map.panels[index],
                         origin + QPointF(index % across * pitch.width(), row * pitch.height()),
                         cell);
    }
    if (update)
        cells.paintUpdate();
}

bool isWide(const ValueMap& map)
{
    return map.panels.size() == 1 && map.panels.front().width >= 2 * rowCountOf(map.panels.front());
}

void paintLearningSketch(QPainter& painter, const QRectF& box)
{
    const PainterScope scope(painter);
    constexpr int columns = 4;
    constexpr double pitch = 48;
    zoomToFit(painter, box, {columns * pitch, 3 * pitch});
    // A digit is the direction of a cell's arrow.
    constexpr std::string_view cells = "111+0#0-0333";
    constexpr std::array shares{0.35, 0.55, 0.8,  1.0,  0.22, 0.0,
                                0.12, -1.0, 0.12, 0.06, 0.03, -0.08};
    for (int index = 0; index < std::ssize(cells); ++index) {
        const int row = index / columns;
        const QRectF cell = boxAround({(index % columns - 1.5) * pitch, (row - 1) * pitch}, 44, 44);
        const char letter = cells[index];
        paintRounded(painter, cell, 6, letter == '#' ? theme().faint : shadeOf(shares.at(index)));
        if (letter == '+' || letter == '-')
            paintText(painter, cell, translated(Number::withSign(shares.at(index))),
                      fontOf(20, QFont::Bold), theme().text);
        else if (letter != '#')
            paintArrow(painter, cell.center(), 20, letter - '0');
    }
}

} // namespace glasstable::ui
