#include "ui/inspectors/candidates/lane_painter.h"

#include "ui/cards/playing_card_art.h"
#include "ui/inspectors/details_box.h"
#include "ui/inspectors/move_tile_painter.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

namespace glasstable::ui {
namespace {

using enum CandidatesTrace::Part;

/// Where each part's column starts, as a share of the width.
constexpr std::array columnStarts{0.0, 0.19, 0.41, 0.635, 0.815, 1.0};

QRectF partColumn(const QRectF& row, int part)
{
    return partOf(row, columnStarts.at(part), columnStarts.at(part + 1));
}

QPolygonF star(QPointF centre, double radius)
{
    QPolygonF points;
    for (int corner = 0; corner < 10; ++corner)
        points << centre
                      + QLineF::fromPolar(corner % 2 == 0 ? radius : radius * 0.45,
                                          90 + 36 * corner)
                            .p2();
    return points;
}

} // namespace

void paintGate(QPainter& painter, const QRectF& box, Gate gate)
{
    const Theme& colours = theme();
    const double radius = box.width() / 2;
    const QColor ink = gate == Gate::Stopped ? colours.cut : colours.best;
    const auto at = [&](double x, double y) { return box.center() + QPointF(x, y) * radius; };
    paintRounded(painter, box, radius, gate == Gate::Won ? ink : blend(colours.panel, ink, 0.16),
                 QPen(ink, 1.5));
    painter.setPen(QPen(ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (gate == Gate::Passed) {
        painter.drawPolyline(QPolygonF({at(-0.42, 0.04), at(-0.1, 0.36), at(0.42, -0.32)}));
    } else if (gate == Gate::Stopped) {
        painter.drawLine(at(-0.33, -0.33), at(0.33, 0.33));
        painter.drawLine(at(-0.33, 0.33), at(0.33, -0.33));
    } else {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.panel);
        painter.drawPolygon(star(box.center(), radius * 0.75));
    }
}

void paintRuleLadder(QPainter& painter, const QRectF& box, const CandidatesTrace& trace,
                     CandidatesNarrator::Step step)
{
    const Theme& colours = theme();
    const auto count = static_cast<int>(trace.rules.size());
    const DetailsLines lines(painter, box, count + 1);
    paintText(painter, lines[0], translated("The rules, in order"), lines.font(QFont::DemiBold),
              colours.muted, Qt::AlignLeft);
    for (int rule = 0; rule < count; ++rule) {
        const QRectF line = lines[rule + 1];
        const bool isCurrent = rule == step.rule && step.part != Candidates;
        const bool hasFired = isCurrent && step.part == Solution;
        if (isCurrent)
            paintLineMark(painter, line, hasFired ? colours.best : colours.active);
        const double size = line.height() - 5;
        if (rule < step.rule || hasFired) {
            paintGate(painter, boxAround({line.right() - size / 2, line.center().y()}, size, size),
                      hasFired ? Gate::Won : Gate::Stopped);
        }
        paintText(painter, line.adjusted(2, 0, -size - 4, 0),
                  translated(Text("%1.  %2").arg(rule + 1).arg(trace.rules[rule].name)),
                  fontOf(scaled(12), isCurrent ? QFont::DemiBold : QFont::Normal),
                  isCurrent ? colours.text : colours.muted, Qt::AlignLeft);
    }
}

LanePainter::LanePainter(const CandidatesTrace& trace, CandidatesNarrator::Step step,
                         std::optional<int> selected)
    : RowPainter({.header = 32, .minRow = 27, .maxRow = 48}), m_trace(trace), m_step(step),
      m_selected(selected)
{
    for (int set = 0; set < std::ssize(trace.sets); ++set) {
        if (std::ranges::count(trace.candidates, set, &CandidatesTrace::Candidate::set) > 0)
            m_rows.push_back({set, std::nullopt});
        for (int candidate = 0; candidate < std::ssize(trace.candidates); ++candidate) {
            if (trace.candidates[candidate].set == set)
                m_rows.push_back({set, candidate});
        }
    }
}

std::optional<int> LanePainter::candidateAt(int row) const
{
    return m_rows[row].candidate;
}

int LanePainter::rowOf(int candidate) const
{
    return static_cast<int>(std::ranges::find(m_rows, std::optional(candidate), &Row::candidate)
                            - m_rows.begin());
}

/// Paints the five parts as arrows, each pointing into the next.
void LanePainter::paintHeader(QPainter& painter, const QRectF& box) const
{
    const Theme& colours = theme();
    for (const auto part : {Candidates, Selection, Feasibility, Objective, Solution}) {
        const QRectF body = partColumn(box, part).adjusted(0, 1, -3, -5);
        const QPointF notch(part == Candidates ? 0 : 7, 0);
        const QPointF tip(part == Solution ? 0 : 7, 0);
        const bool isCurrent = part == m_step.part;
        painter.setPen(Qt::NoPen);
        painter.setBrush(isCurrent ? colours.accent : colours.hover);
        painter.drawPolygon(
            QPolygonF({body.topLeft(), body.topRight(),
                       QPointF(body.right(), body.center().y()) + tip, body.bottomRight(),
                       body.bottomLeft(), QPointF(body.left(), body.center().y()) + notch}));
        const QColor ink = part < m_step.part ? colours.text : colours.muted;
        paintText(painter, body.adjusted(notch.x() + 2, 0, 0, 0),
                  translated(CandidatesTrace::partTitle(part)), fontOf(scaled(13), QFont::DemiBold),
                  isCurrent ? QColor(Qt::white) : ink);
    }
}

void LanePainter::paintRow(QPainter& painter, const QRectF& box, int row) const
{
    const auto [set, candidate] = m_rows[row];
    if (!candidate) {
        const QRectF line = box.adjusted(4, std::max(0.0, box.height() - scaled(26)), 0, -2);
        paintText(painter, line, translated(m_trace.sets[set]), fontOf(scaled(13), QFont::DemiBold),
                  theme().muted, Qt::AlignLeft);
        painter.fillRect(QRectF(line.bottomLeft(), QSizeF(line.width(), 1)), theme().border);
        return;
    }
    if (candidate == m_trace.chosen && m_step.part == Solution)
        paintRounded(painter, box.adjusted(0, 1, 0, -1), 6, withAlpha(theme().best, 0.13));
    if (candidate == m_selected)
        paintRounded(painter, box.adjusted(1, 1, -1, -1), 6, Qt::NoBrush, QPen(theme().focus, 2));
    paintLane(painter, box, *candidate);
}

void LanePainter::paintLane(QPainter& painter, const QRectF& box, int candidate) const
{
    const Theme& colours = theme();
    const MoveName& move = m_trace.candidates[candidate].move;
    const QRectF chips = partColumn(box, Candidates).adjusted(6, 3, -6, -3);
    if (move.tile) {
        const QRectF tile(chips.topLeft(), QSizeF(chips.height() * moveTileShape, chips.height()));
        paintMoveTile(painter, tile, *move.tile, colours.text);
    } else {
        paintMove(painter, chips, move, colours.text);
    }

    // An earlier rule's verdict stays visible, unless the current rule selects the candidate too.
    const int rule = m_trace.lastRuleSelecting(candidate, m_step.rule);
    const int reached = m_trace.rules[rule].verdicts[candidate].reached;
    const int shown = rule < m_step.rule ? reached : std::min<int>(reached, m_step.part);
    const bool isDecided = rule < m_step.rule || reached < Objective || m_step.part == Solution;
    const bool isAlive = shown < reached || reached == Solution || !isDecided;
    const double size = std::min<double>(box.height() - 8, scaled(22));
    const QFont font = fontOf(scaled(13), isAlive ? QFont::DemiBold : QFont::Normal);

    double x = chips.left() + std::min(moveWidth(move, chips.height()), chips.width()) + 4;
    for (int part = Selection; part <= shown; ++part) {
        const QRectF gate =
            boxAround({partColumn(box, part).left() + 8 + size / 2, box.center().y()}, size, size);
        painter.setPen(isAlive ? QPen(colours.best, 2) : QPen(colours.faint, 1.2, Qt::DashLine));
        painter.drawLine(
            QLineF(std::min(x, gate.left()), gate.center().y(), gate.left(), gate.center().y()));
        const Gate last = reached == Solution ? Gate::Won : Gate::Stopped;
        paintGate(painter, gate, part == reached && isDecided ? last : Gate::Passed);

        // The note at the end of a lane may use the rest of the row.
        const QRectF words(QPointF(gate.right() + 5, box.top()),
                           part == reached ? box.bottomRight() - QPointF(4, 0)
                                           : partColumn(box, part).bottomRight());
        const QString said = translated(note(candidate, rule, part));
        paintText(painter, words, said, font, isAlive ? colours.text : colours.muted,
                  Qt::AlignLeft);
        x = words.left() + QFontMetricsF(font).horizontalAdvance(said) + 4;
    }
}

Text LanePainter::note(int candidate, int rule, int part) const
{
    const auto [reached, score] = m_trace.rules[rule].verdicts[candidate];
    if (part == Selection)
        return reached == Selection ? Text("not selected") : Text("fits rule %1").arg(rule + 1);
    if (part == Feasibility)
        return m_trace.candidates[candidate].effect;
    if (part == Solution)
        return Text("chosen");
    const bool hasLostTie = m_step.part == Solution && reached == Objective
                            && score == m_trace.rules[rule].verdicts[m_trace.chosen].score;
    return (hasLostTie ? Text("ties at %1, but is listed later") : Text("score %1")).arg(score);
}

} // namespace glasstable::ui
