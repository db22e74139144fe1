#include "ui/inspectors/population/solution_painter.h"

#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

namespace glasstable::ui {
namespace {

using Form = SolutionPicture::Form;
using Tone = SolutionPicture::Tone;

constexpr double cardPadding = 4;
/// A narrower card has no caption.
constexpr int minCaptionedWidth = 104;

double cardLineHeight()
{
    return scaled(16);
}

/// The room that a card needs above and below its picture.
double cardTrim(double width)
{
    return cardPadding + cardLineHeight() * (width >= scaled(minCaptionedWidth) ? 2 : 1);
}

/// The height of a card whose picture fills its width.
double cardHeightFor(double width, const SolutionBackdrop& backdrop)
{
    return (width - 2 * cardPadding) * backdrop.height / backdrop.width + cardTrim(width)
           + cardPadding;
}

QColor colourOfTone(Tone tone)
{
    const Theme& colours = theme();
    switch (tone) {
    case Tone::Light:
        return colours.isDark ? colours.raised : colours.window;
    case Tone::Dark:
        return colours.isDark ? blend(colours.border, colours.faint, 0.2) : colours.border;
    case Tone::Good:
        return Theme::family(2);
    case Tone::Bad:
        return colours.cut;
    case Tone::Piece:
        break;
    }
    return Theme::family(1);
}

QPolygonF crownIn(const QRectF& box)
{
    const QPolygonF crown({{0.22, 0.84},
                           {0.08, 0.28},
                           {0.33, 0.5},
                           {0.5, 0.12},
                           {0.67, 0.5},
                           {0.92, 0.28},
                           {0.78, 0.84}});
    return QTransform(box.width(), 0, 0, box.height(), box.left(), box.top()).map(crown);
}

/// Writes as much of a column's name as fits in a box.
void paintColumnName(QPainter& painter, const QRectF& box, const MoveName& column)
{
    constexpr int minPixels = 8;
    const int pixels = std::min(scaled(13), static_cast<int>(box.height()) - 1);
    if (pixels < minPixels)
        return;
    const QFont font = fontOf(pixels, QFont::DemiBold);
    const QString name = translated(column.phrase);
    const bool fits = QFontMetricsF(font).horizontalAdvance(name) < box.width() - 2;
    paintText(painter, box, fits ? name : translated(column.tag), font, cardInk);
}

void paintShape(QPainter& painter, const QRectF& box, const SolutionPicture::Shape& shape,
                bool isChanged)
{
    const QColor colour = isChanged ? Theme::family(4) : colourOfTone(shape.tone);
    const bool isGround = shape.tone == Tone::Light || shape.tone == Tone::Dark;
    QPen edge = isGround ? QPen(Qt::NoPen) : QPen(cardInk, 0.7);
    if (isChanged)
        edge = QPen(theme().text, 1.6);
    edge.setJoinStyle(Qt::RoundJoin);
    switch (shape.form) {
    case Form::Box:
    case Form::NamedBox:
        paintRounded(painter, box, isGround ? 0 : 1.5, colour, edge);
        break;
    case Form::Outline:
        paintRounded(painter, box, 1.5, withAlpha(colour, 0.45), QPen(colour, 2));
        break;
    case Form::Crown:
        painter.setPen(edge);
        painter.setBrush(colour);
        painter.drawPolygon(crownIn(box));
        break;
    case Form::Line:
        painter.setPen(QPen(colour, 1.8, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(box.topLeft(), box.bottomRight());
        break;
    }
}

} // namespace

void paintSolution(QPainter& painter, const QRectF& box, const PopulationTrace& trace,
                   PopulationTrace::Place place, bool showsFitness)
{
    if (!trace.backdrop || box.isEmpty())
        return;
    const PainterScope scope(painter);
    const SolutionBackdrop& backdrop = *trace.backdrop;
    const double unit = std::min(box.width() / backdrop.width, box.height() / backdrop.height);
    const QPointF corner = box.center() - QPointF(backdrop.width, backdrop.height) * unit / 2;
    const auto boxOf = [&](const SolutionPicture::Shape& shape) {
        return QRectF(corner + QPointF(shape.x, shape.y) * unit,
                      QSizeF(shape.width, shape.height) * unit);
    };
    for (const SolutionPicture::Shape& shape : backdrop.shapes)
        paintShape(painter, boxOf(shape), shape, false);
    for (const SolutionPicture::Shape& shape : trace.chromosomeAt(place).picture.shapes) {
        if (!showsFitness && (shape.tone == Tone::Good || shape.tone == Tone::Bad))
            continue;
        const bool hasOwner = shape.gene != SolutionPicture::Shape::noGene;
        paintShape(painter, boxOf(shape), shape,
                   hasOwner && hasGene(trace[place].origin.changed, shape.gene));
        if (shape.form == Form::NamedBox && hasOwner)
            paintColumnName(painter, boxOf(shape), trace.columns[shape.gene]);
    }
}

void paintSolutionCard(QPainter& painter, const QRectF& box, const PopulationTrace& trace,
                       PopulationTrace::Place place, const ChromosomePainter::Marks& marks)
{
    const Theme& colours = theme();
    const bool showsFitness = !marks.isBlank && trace.snapshots[place.snapshot].knowsFitness();
    const bool isFittest = showsFitness && trace.fittestIn(place.snapshot) == place;
    const bool isSelected = place.row == marks.selected;
    const QRectF frame = box.adjusted(1, 1, -1, -1);
    if (isSelected || marks.ancestors.contains(place.row))
        paintRounded(painter, frame, 5, withAlpha(colours.focus, 0.18),
                     QPen(colours.focus, 1.2, isSelected ? Qt::SolidLine : Qt::DashLine));
    else if (isFittest)
        paintRounded(painter, frame, 5, withAlpha(colours.best, 0.25));

    const QRectF top(box.left() + cardPadding, box.top() + cardPadding / 2,
                     box.width() - 2 * cardPadding, cardLineHeight());
    paintText(painter, top, translated(Text("#%1").arg(place.row + 1)), fontOf(scaled(11)),
              colours.muted, Qt::AlignLeft);
    const QRectF picture(top.bottomLeft(), QSizeF(top.width(), box.height() - cardTrim(box.width())
                                                                   - cardPadding / 2));
    paintSolution(painter, picture, trace, place, showsFitness);
    if (!showsFitness)
        return;
    paintText(painter, top.adjusted(top.width() * 0.4, 0, 0, 0),
              translated(Number{static_cast<double>(trace[place].fitness)}),
              fontOf(scaled(12), isFittest ? QFont::Bold : QFont::Medium), colours.text,
              Qt::AlignRight);
    if (box.width() >= scaled(minCaptionedWidth))
        paintText(painter, QRectF(picture.bottomLeft() + QPointF(0, 1), top.size()),
                  translated(trace.chromosomeAt(place).picture.caption), fontOf(scaled(11)),
                  colours.muted);
}

std::vector<QRectF> solutionCards(const QRectF& box, const SolutionBackdrop& backdrop, int count)
{
    QSizeF best(0, 0);
    int bestColumns = 1;
    for (int columns = 1; columns <= count; ++columns) {
        const int rows = (count + columns - 1) / columns;
        double width = box.width() / columns;
        while (width > best.width() && cardHeightFor(width, backdrop) * rows > box.height() + 0.5)
            --width;
        if (width > best.width()) {
            best = {width, cardHeightFor(width, backdrop)};
            bestColumns = columns;
        }
    }
    const double left = box.center().x() - best.width() * bestColumns / 2;
    std::vector<QRectF> cards;
    for (int index = 0; index < count; ++index) {
        const int row = index / bestColumns;
        cards.emplace_back(
            QPointF(left + index % bestColumns * best.width(), box.top() + row * best.height()),
            best);
    }
    return cards;
}

Figure solutionsFigure(const PopulationTrace& trace, int snapshot,
                       const ChromosomePainter::Marks& marks, int count)
{
    if (!trace.backdrop)
        return {{0, 0}, [](QPainter& /*painter*/) {}};
    const int columns = count > 24 ? 10 : std::clamp(count, 4, 6);
    const int rows = (count + columns - 1) / columns;
    const QSizeF size(defaultFigureWidth,
                      rows * cardHeightFor(defaultFigureWidth / columns, *trace.backdrop));
    return {size, [&trace, snapshot, marks,
                   cards = solutionCards({{}, size}, *trace.backdrop, count)](QPainter& painter) {
                for (int row = 0; row < std::ssize(cards); ++row)
                    paintSolutionCard(painter, cards[row], trace, {snapshot, row}, marks);
            }};
}

} // namespace glasstable::ui
