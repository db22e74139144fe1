#include "ui/inspectors/mcts/playout_painter.h"

#include "ui/cards/playing_card_art.h"
#include "ui/inspectors/details_box.h"
#include "ui/inspectors/move_tile_painter.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

namespace glasstable::ui {

PlayoutPainter::PlayoutPainter(const Text& title, const std::vector<Text>& seatNames,
                               const LineOfPlay& line)
    : RowPainter({.header = 24, .minRow = 28, .maxRow = 38}), m_title(translated(title)),
      m_seatNames(seatNames), m_line(line)
{
}

QString PlayoutPainter::words() const
{
    QStringList lines{m_title};
    for (const PlayedMove& played : m_line)
        lines << translated(Text("%1: %2").arg(m_seatNames[played.seat]).arg(played.move.phrase));
    return lines.join('\n');
}

void PlayoutPainter::paintHeader(QPainter& painter, const QRectF& box) const
{
    paintText(painter, partOf(box, 0.015, 1), m_title, fontOf(scaled(13), QFont::DemiBold),
              theme().muted, Qt::AlignLeft);
    painter.fillRect(QRectF(box.left(), box.bottom() - 1, box.width(), 1), theme().border);
}

void PlayoutPainter::paintRow(QPainter& painter, const QRectF& box, int index) const
{
    const auto& [seat, move] = m_line[index];
    const QColor ink = theme().seatInk(seat);
    const QFont font = fontOf(scaled(14));
    paintText(painter, partOf(box, 0, 0.06), translated(Number{index + 1.0}), fontOf(scaled(12)),
              theme().muted, Qt::AlignRight);
    paintSeatMark(painter, seat,
                  boxAround(partOf(box, 0.07, 0.12).center(), scaled(11), scaled(11)), ink);
    paintText(painter, partOf(box, 0.125, 0.28), translated(m_seatNames[seat]), font, ink,
              Qt::AlignLeft);

    QRectF rest = partOf(box, 0.29, 0.99).adjusted(0, 2, 0, -2);
    if (!move.cards.empty()) {
        paintMove(painter, rest, move, theme().text);
        return;
    }
    if (move.tile) {
        const QRectF tile(rest.topLeft(), QSizeF(rest.height() * moveTileShape, rest.height()));
        paintMoveTile(painter, tile, *move.tile, ink);
        rest.setLeft(tile.right() + grid);
    }
    paintText(painter, rest, translated(move.phrase), font, theme().text, Qt::AlignLeft);
}

} // namespace glasstable::ui
