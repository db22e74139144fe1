#pragma once

#include "core/base/text_table.h"
#include "ui/widgets/row_canvas.h"

#include <functional>

// A Figure is a picture of fixed size that works with any QPainter. The functions here create and
// combine figures. The theme and text size must not change between creating one and painting it.
namespace glasstable::ui {

struct Figure {
    QSizeF size;
    /// Paints the figure with its top left corner at the origin.
    std::function<void(QPainter&)> paint;
    /// If `captioned` made this figure, its picture without the heading and the caption.
    std::shared_ptr<const Figure> picture = {};
};

inline constexpr double defaultFigureWidth = 640;

Figure rowsFigure(const std::shared_ptr<const RowPainter>& rows, double width = defaultFigureWidth);
Figure tableFigure(const TextTable& table, double width = defaultFigureWidth);
/// Makes a figure of wrapped text. An empty text has no height.
Figure wordsFigure(const QString& words, double width, int pixels = 14,
                   QFont::Weight weight = QFont::Normal);
/// Stacks figures from top to bottom, and centres each one.
Figure stacked(const std::vector<Figure>& parts, double gap = 10);
Figure sideBySide(const Figure& left, const Figure& right);
/// Adds a heading above a figure and a caption below it.
Figure captioned(const Text& title, const Figure& picture, const Text& caption);

/// Paints a figure in the centre of the box, as large as fits, up to `maxScale`.
void paintFitted(QPainter& painter, const QRectF& box, const Figure& figure, double maxScale);

} // namespace glasstable::ui
