#include "ui/widgets/figure.h"

#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/figure_caption.h"
#include "ui/widgets/text_table_painter.h"

namespace glasstable::ui {
namespace {

void paintAt(QPainter& painter, QPointF corner, const Figure& figure)
{
    const PainterScope scope(painter);
    painter.translate(corner);
    figure.paint(painter);
}

} // namespace

Figure rowsFigure(const std::shared_ptr<const RowPainter>& rows, double width)
{
    const auto [minHeight, maxHeight] = rows->rowHeights();
    const int height =
        std::clamp(320 / std::max(rows->rowCount(), 1), std::max(minHeight, 18), maxHeight);
    return {
        QSizeF(width, rows->headerHeight() + height * rows->rowCount()), [=](QPainter& painter) {
            rows->paintHeader(painter, QRectF(0, 0, width, rows->headerHeight()));
            for (int row = 0; row < rows->rowCount(); ++row)
                rows->paintRow(painter,
                               QRectF(0, rows->headerHeight() + row * height, width, height), row);
        }};
}

Figure tableFigure(const TextTable& table, double width)
{
    return rowsFigure(std::make_shared<TextTablePainter>(table), width);
}

Figure wordsFigure(const QString& words, double width, int pixels, QFont::Weight weight)
{
    const QFont font = fontOf(pixels, weight);
    const double height = words.isEmpty()
                              ? 0
                              : QFontMetricsF(font)
                                    .boundingRect({0, 0, width, 1e6}, Qt::TextWordWrap, words)
                                    .height();
    return {{width, height}, [=](QPainter& painter) {
                painter.setFont(font);
                painter.setPen(theme().text);
                painter.drawText(QRectF(0, 0, width, height), Qt::TextWordWrap | Qt::TextDontClip,
                                 words);
            }};
}

Figure stacked(const std::vector<Figure>& parts, double gap)
{
    const auto roomFor = [gap](const Figure& part) {
        return part.size.height() > 0 ? part.size.height() + gap : 0;
    };
    QSizeF size(0, -gap);
    for (const Figure& part : parts)
        size = {std::max(size.width(), part.size.width()), size.height() + roomFor(part)};
    return {size, [=](QPainter& painter) {
                double top = 0;
                for (const Figure& part : parts) {
                    paintAt(painter, {(size.width() - part.size.width()) / 2, top}, part);
                    top += roomFor(part);
                }
            }};
}

Figure sideBySide(const Figure& left, const Figure& right)
{
    const double start = left.size.width() + 16;
    return {{start + right.size.width(), std::max(left.size.height(), right.size.height())},
            [=](QPainter& painter) {
                paintAt(painter, {}, left);
                paintAt(painter, {start, 0}, right);
            }};
}

Figure captioned(const Text& title, const Figure& picture, const Text& caption)
{
    const double width = std::max(picture.size.width(), defaultFigureWidth);
    Figure figure = stacked({wordsFigure(translated(title), width, 18, QFont::Bold), picture,
                             wordsFigure(translated(caption), width)});
    figure.picture = std::make_shared<CaptionedPicture>(CaptionedPicture{picture, title, caption});
    return figure;
}

CaptionedPicture partsOf(const Figure& figure)
{
    // Only `captioned` sets a figure's picture.
    return figure.picture ? *std::static_pointer_cast<const CaptionedPicture>(figure.picture)
                          : CaptionedPicture{figure};
}

void paintFitted(QPainter& painter, const QRectF& box, const Figure& figure, double maxScale)
{
    const PainterScope scope(painter);
    const double scale = std::min(
        {box.width() / figure.size.width(), box.height() / figure.size.height(), maxScale});
    painter.translate(box.center());
    painter.scale(scale, scale);
    paintAt(painter, QPointF(figure.size.width(), figure.size.height()) / -2, figure);
}

} // namespace glasstable::ui
