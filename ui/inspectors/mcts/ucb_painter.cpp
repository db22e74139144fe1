#include "ui/inspectors/mcts/ucb_painter.h"

#include "ui/inspectors/details_box.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

#include <array>

namespace glasstable::ui {

namespace {

/// Where each term's column starts, as a share of the width. The move's name comes before them.
constexpr std::array termStarts{0.325, 0.41, 0.495, 0.615, 0.725, 0.88, 0.99};

QRectF termColumn(const QRectF& row, std::size_t term)
{
    return partOf(row, termStarts.at(term), termStarts.at(term + 1)).adjusted(3, 0, 0, 0);
}

QRectF ucbNameColumn(const QRectF& row)
{
    return partOf(row, 0.015, termStarts.front());
}

/// Returns one size for a whole row, so that the columns do not shrink by different amounts.
int pixelsFor(const QRectF& row, int wanted, double emsAcross)
{
    return std::min(scaled(wanted), static_cast<int>(row.width() / emsAcross));
}

} // namespace

UcbPainter::UcbPainter(const MctsTrace& trace, int step)
    : RowPainter({.header = 34, .minRow = 22, .maxRow = 32}), m_trace(trace)
{
    for (const UcbSelection& selection : trace.steps[step].selections) {
        if (!selection.path.empty() || trace.steps[step].selections.size() > 1)
            m_rows.push_back({&selection});
        for (const int child : selection.ranking())
            m_rows.push_back({&selection, child});
    }
}

void UcbPainter::paintHeader(QPainter& painter, const QRectF& box) const
{
    const QRectF upper(box.topLeft(), QSizeF(box.width(), box.height() / 2));
    const QRectF lower = upper.translated(0, upper.height() - 2);
    const int pixels = pixelsFor(box, 12, 42);
    const QFont font = fontOf(pixels, QFont::DemiBold);
    paintText(painter, ucbNameColumn(upper), translated("Move"), font, theme().muted,
              Qt::AlignLeft);
    const std::vector<Text> titles = UcbSelection::termTitles();
    const std::array<QString, 6> symbols{
        "w", "n", "N", "w / n", "c √(ln N / n)", translated("sum")};
    for (std::size_t term = 0; term < titles.size(); ++term) {
        paintText(painter, termColumn(upper, term), translated(titles[term]), font, theme().muted,
                  Qt::AlignRight);
        paintText(painter, termColumn(lower, term), symbols.at(term), fontOf(pixels), theme().muted,
                  Qt::AlignRight);
    }
    painter.fillRect(QRectF(box.left(), box.bottom() - 1, box.width(), 1), theme().border);
}

void UcbPainter::paintRow(QPainter& painter, const QRectF& box, int index) const
{
    const auto& [selection, child] = m_rows[index];
    const int pixels = pixelsFor(box, 14, 36);
    if (!child) {
        paintText(painter, partOf(box, 0.015, 1),
                  translated(selection->place(m_trace.seatNames[selection->mover])),
                  fontOf(pixels, QFont::DemiBold), theme().seatInk(selection->mover),
                  Qt::AlignLeft);
        return;
    }
    const bool isChosen = *child == selection->chosen;
    const QFont font = fontOf(pixels, isChosen ? QFont::DemiBold : QFont::Normal);
    if (isChosen)
        paintRounded(painter, box.adjusted(0, 1, 0, -1), 5, withAlpha(theme().active, 0.2));
    const Text& phrase = selection->children[*child].move.phrase;
    paintText(painter, ucbNameColumn(box), translated(isChosen ? Text("★ %1").arg(phrase) : phrase),
              font, theme().text, Qt::AlignLeft);
    const std::vector<Number> terms = selection->termsOf(*child);
    for (std::size_t term = 0; term < terms.size(); ++term)
        paintText(painter, termColumn(box, term), translated(terms[term]), font, theme().text,
                  Qt::AlignRight);
}

} // namespace glasstable::ui
