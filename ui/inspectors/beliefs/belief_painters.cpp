#include "ui/inspectors/beliefs/belief_painters.h"

#include "ui/inspectors/details_box.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

namespace glasstable::ui {
namespace {

QRectF geneColumns(const QRectF& row)
{
    return partOf(row, 0.075, 0.67);
}
QRectF fitnessColumn(const QRectF& row)
{
    return partOf(row, 0.675, 0.83);
}
QRectF shareColumn(const QRectF& row)
{
    return partOf(row, 0.85, 0.995);
}
QRectF roleColumns(const QRectF& row)
{
    return partOf(row, 0.23, 0.82);
}
QRectF targetColumn(const QRectF& row)
{
    return partOf(row, 0.83, 0.995);
}

void paintCaption(QPainter& painter, const QRectF& box, const QString& words,
                  Qt::Alignment alignment = Qt::AlignCenter)
{
    paintText(painter, box, words, fontOf(scaled(11)), theme().muted, alignment);
}

} // namespace

QColor roleColour(const BeliefsTrace& trace, int role)
{
    return Theme::family(trace.roles[role].colour.value_or(role));
}

GuessPainter::GuessPainter(const BeliefsTrace& trace, int moment, std::optional<Seat> selected,
                           int maxRows)
    : RowPainter({.header = 22, .minRow = 18, .maxRow = 42}), m_trace(trace),
      m_moment(trace.moments[moment]), m_selected(selected),
      m_rowCount(std::min(static_cast<int>(m_moment.guesses.size()), maxRows))
{
}

void GuessPainter::paintHeader(QPainter& painter, const QRectF& box) const
{
    for (Seat seat = 0; seat < std::ssize(m_trace.seats); ++seat) {
        const QRectF cell = slice(geneColumns(box), seat, m_trace.seats.size());
        const double size = std::min<double>(scaled(13), cell.width() - 4);
        paintSeatMark(painter, seat, boxAround(cell.center(), size, size), theme().seatInk(seat));
    }
    paintCaption(painter, fitnessColumn(box), translated("Fitness"), Qt::AlignRight);
    paintCaption(painter, shareColumn(box), translated("Share"), Qt::AlignRight);
}

void GuessPainter::paintRow(QPainter& painter, const QRectF& box, int row) const
{
    const auto& [roles, fitness, share] = m_moment.guesses[row];
    const QFont font = fontOf(scaled(12), row == 0 ? QFont::Bold : QFont::Normal);
    paintCaption(painter, partOf(box, 0, 0.065), translated(Text("%1").arg(row + 1)),
                 Qt::AlignRight);
    for (Seat seat = 0; seat < std::ssize(roles); ++seat) {
        const QRectF cell = slice(geneColumns(box), seat, roles.size()).adjusted(1, 1.5, -1, -1.5);
        // Known roles and duplicate rows add no information, so they are drawn faint.
        const bool isFaint = m_moment.isKnown[seat] || share == 0;
        paintRounded(painter, cell, 3,
                     withAlpha(roleColour(m_trace, roles[seat]), isFaint ? 0.22 : 1),
                     seat == m_selected ? QPen(theme().text, 1.5) : QPen(Qt::NoPen));
        paintText(painter, cell, translated(m_trace.roles[roles[seat]].letter),
                  fontOf(scaled(12), QFont::DemiBold), isFaint ? theme().muted : cardInk);
    }
    paintText(painter, fitnessColumn(box), translated(Text("%1").arg(fitness)), font, theme().text,
              Qt::AlignRight);
    QRectF bar = shareColumn(box).adjusted(0, 2, 0, -2);
    bar.setWidth(bar.width() * share);
    paintRounded(painter, bar, 2, withAlpha(theme().best, 0.5));
    paintText(painter, shareColumn(box).adjusted(0, 0, -2, 0),
              share > 0 ? translated(Number::percent(share)) : translated("copy"), font,
              share > 0 ? theme().text : theme().muted, Qt::AlignRight);
}

BeliefGridPainter::BeliefGridPainter(const BeliefsTrace& trace, int moment,
                                     std::optional<Seat> selected,
                                     std::vector<std::optional<int>> trueRoles)
    : RowPainter({.header = 22, .minRow = 31, .maxRow = 72}), m_trace(trace),
      m_moment(trace.moments[moment]), m_selected(selected), m_trueRoles(std::move(trueRoles)),
      m_roles(trace.hiddenRoles())
{
    m_trueRoles.resize(trace.seats.size());
}

void BeliefGridPainter::paintHeader(QPainter& painter, const QRectF& box) const
{
    for (std::size_t column = 0; column < m_roles.size(); ++column)
        paintCaption(painter, slice(roleColumns(box), column, m_roles.size()),
                     translated(m_trace.roles[m_roles[column]].name));
    if (!m_trace.isSpectator)
        paintCaption(painter, targetColumn(box), translated("Target"), Qt::AlignRight);
}

void BeliefGridPainter::paintRow(QPainter& painter, const QRectF& box, int row) const
{
    const Seat seat = row;
    const bool isOut = m_moment.isOut[seat];
    if (seat == m_selected)
        paintRounded(painter, box.adjusted(0.5, 0.5, -0.5, -0.5), 5, withAlpha(theme().focus, 0.15),
                     QPen(theme().focus, 1.2));
    const double mark = scaled(11);
    paintSeatMark(painter, seat,
                  boxAround({box.left() + 4 + mark / 2, box.center().y()}, mark, mark),
                  theme().seatInk(seat));
    QFont font = fontOf(scaled(13), QFont::DemiBold);
    font.setStrikeOut(isOut);
    paintText(painter, partOf(box, 0, 0.225).adjusted(mark + 8, 0, 0, 0),
              translated(m_trace.seats[seat]), font, isOut ? theme().muted : theme().text,
              Qt::AlignLeft);

    const QRectF cells = roleColumns(box).adjusted(0, 1.5, 0, -1.5);
    if (m_moment.isKnown[seat]) {
        const int role = m_moment.likeliest(seat);
        const Text own = m_trace.isSpectator ? Text("%1 (you)") : Text("%1 (own role)");
        const Text known = seat == m_trace.observer ? own : isOut ? Text("%1 (out)") : Text("%1");
        paintRounded(painter, cells.adjusted(1, 0, -1, 0), 4,
                     withAlpha(roleColour(m_trace, role), 0.22));
        paintText(painter, cells.adjusted(4, 0, -4, 0),
                  translated(known.arg(m_trace.roles[role].name)), fontOf(scaled(12)),
                  theme().text);
    }
    for (std::size_t column = 0; !m_moment.isKnown[seat] && column < m_roles.size(); ++column)
        paintBelief(painter, slice(cells, column, m_roles.size()).adjusted(1, 0, -1, 0), seat,
                    m_roles[column]);
    paintTarget(painter, targetColumn(box).adjusted(0, 1.5, -3, -1.5), seat);
}

void BeliefGridPainter::paintBelief(QPainter& painter, const QRectF& box, Seat seat, int role) const
{
    const double belief = m_moment.beliefs[seat][role];
    const bool isStrong = belief > 0.55;
    const QColor ground = blend(theme().hover, roleColour(m_trace, role),
                                isStrong ? 0.6 + 0.4 * belief : 0.8 * belief);
    const QColor ink = isStrong ? cardInk : theme().text;
    paintRounded(painter, box, 4, ground);
    if (m_trueRoles[seat] == role)
        paintRounded(painter, box.adjusted(0.5, 0.5, -0.5, -0.5), 4, Qt::NoBrush,
                     QPen(theme().text, 2));
    const QPointF centre = box.center();
    paintText(painter, boxAround(centre - QPointF(0, scaled(6)), box.width() - 4, scaled(16)),
              translated(Number::percent(belief)), fontOf(scaled(13), QFont::Bold), ink);
    paintText(painter, boxAround(centre + QPointF(0, scaled(7)), box.width() - 4, scaled(12)),
              translated(Text("exact %1").arg(Number{100 * m_moment.exact[seat][role]})),
              fontOf(scaled(10)), withAlpha(ink, 0.8));
}

void BeliefGridPainter::paintTarget(QPainter& painter, const QRectF& box, Seat seat) const
{
    const auto target = std::ranges::find(m_moment.targets, seat, &BeliefsTrace::Target::seat);
    if (target == m_moment.targets.end())
        return;
    const bool isEnemy = target->hostility > 0;
    const Text rank =
        isEnemy ? Text("#%1").arg(target - m_moment.targets.begin() + 1) : Text("no threat");
    const QPointF centre = box.center();
    paintText(painter, boxAround(centre - QPointF(0, scaled(6)), box.width(), scaled(16)),
              translated(rank),
              fontOf(scaled(isEnemy ? 14 : 12), isEnemy ? QFont::Bold : QFont::Normal),
              isEnemy ? theme().danger : theme().muted, Qt::AlignRight);
    paintCaption(painter, boxAround(centre + QPointF(0, scaled(7)), box.width(), scaled(12)),
                 translated(Number::withSign(target->hostility)), Qt::AlignRight);
}

} // namespace glasstable::ui
