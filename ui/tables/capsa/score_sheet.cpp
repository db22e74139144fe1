#include "ui/tables/capsa/score_sheet.h"

#include "core/capsa/rules.h"
#include "ui/cards/seating.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

namespace glasstable::ui {
namespace {

constexpr int maxDealColumns = 3;
constexpr double rowHeight = 23;
constexpr double nameWidth = 88;
constexpr double dealWidth = 36;
constexpr double totalWidth = 46;
constexpr double sheetPadding = 8;

struct ScoreColumn {
    Text title;
    capsa::Payments points{};
};

ScoreColumn sumOf(Text title, std::span<const capsa::Payments> deals)
{
    ScoreColumn column{std::move(title)};
    for (const capsa::Payments& deal : deals)
        std::ranges::transform(column.points, deal, column.points.begin(), std::plus<>());
    return column;
}

std::vector<ScoreColumn> dealColumnsOf(const capsa::View& view)
{
    const std::span<const capsa::Payments> deals = view.sheet;
    const std::size_t folded =
        deals.size() > maxDealColumns ? deals.size() - maxDealColumns + 1 : 0;
    std::vector<ScoreColumn> columns;
    if (folded > 0)
        columns.push_back(sumOf(Text("1–%1").arg(folded), deals.first(folded)));
    for (std::size_t deal = folded; deal < deals.size() && view.config.deals > 1; ++deal)
        columns.push_back({Text("%1").arg(deal + 1), deals[deal]});
    return columns;
}

} // namespace

Text scoringInWords(const capsa::View& view)
{
    std::vector sentences{Text(
        "Each card left costs 1 point. The cost is doubled from 10 cards, and tripled at 13.")};
    for (Seat seat = 0; seat < view.config.seats; ++seat) {
        for (int cards = 1; cards <= capsa::handSize; ++cards) {
            const int penalty = capsa::penaltyFor(cards);
            if (penalty == cards || penalty != -view.sheet.back()[seat])
                continue;
            const int factor = penalty / cards;
            const Text sum = Text("%1 pays %2 × %3 = %4.").arg(capsa::seatName(seat));
            sentences.push_back(sum.arg(factor).arg(cards).arg(penalty));
        }
    }
    return Text::sentences(sentences);
}

QSizeF scoreSheetSize(const capsa::Config& config)
{
    const int columns = config.deals > 1 ? std::min(config.deals, maxDealColumns) : 0;
    return {nameWidth + columns * dealWidth + totalWidth + 2 * sheetPadding,
            rowHeight * (config.seats + 1) + sheetPadding};
}

void paintScoreSheet(QPainter& painter, QPointF topLeft, const capsa::View& view)
{
    const QRectF sheet(topLeft, scoreSheetSize(view.config));
    paintRounded(painter, sheet.translated(0, 2), 6, QColor(0, 0, 0, 50));
    paintRounded(painter, sheet, 6, cardPaper);
    const auto below = [](const QRectF& cell, Seat seat) {
        return cell.translated(0, (seat + 1) * rowHeight);
    };
    const auto paintColumn = [&](const QRectF& head, const ScoreColumn& column,
                                 QFont::Weight weight) {
        paintText(painter, head, translated(column.title), tableFont(13, QFont::DemiBold), cardInk,
                  Qt::AlignRight);
        for (Seat seat = 0; seat < view.config.seats; ++seat)
            paintText(painter, below(head, seat), translated(Number::withSign(column.points[seat])),
                      tableFont(13, weight), cardInk, Qt::AlignRight);
    };

    QRectF head(topLeft + QPointF(sheetPadding, sheetPadding / 2), QSizeF(nameWidth, rowHeight));
    const Text title = view.config.deals > 1
                           ? Text("Deal %1 of %2").arg(view.dealNumber()).arg(view.config.deals)
                           : Text("Points");
    paintText(painter, head, translated(title), tableFont(13, QFont::DemiBold), cardInk,
              Qt::AlignLeft);
    for (Seat seat = 0; seat < view.config.seats; ++seat)
        paintText(painter, below(head, seat), translated(capsa::seatName(seat)),
                  tableFont(13, QFont::DemiBold), Theme::seat(seat).darker(120), Qt::AlignLeft);
    for (const ScoreColumn& column : dealColumnsOf(view)) {
        head = {head.right() + 3, head.top(), dealWidth - 3, rowHeight};
        paintColumn(head, column, QFont::Normal);
    }
    head = {sheet.right() - sheetPadding - totalWidth + 4, head.top(), totalWidth - 4, rowHeight};
    paintColumn(head, sumOf(Text("Total"), view.sheet), QFont::Bold);
    painter.setPen(QPen(withAlpha(cardInk, 0.45), 1));
    painter.drawLine(QLineF(sheet.left() + 6, head.bottom(), sheet.right() - 6, head.bottom()));
}

} // namespace glasstable::ui
