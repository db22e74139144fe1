#pragma once

#include "ui/widgets/figure.h"

#include <QImage>

namespace glasstable::ui {

/// One thing that a figure painted, in SVG's terms: a shape, a run of text or an image.
struct SvgMark {
    /// A shape's first point, the middle of a text's baseline, or an image's top left corner.
    QPointF place;
    /// CSS declarations for its colours, its line and its font.
    QString style = {};
    /// A shape's outline, relative to `place`, so that equal shapes have equal outlines.
    QString outline = {};
    QString text = {};
    QImage image = {};
    /// The size of an image, or the width of a text.
    QSizeF size = {};
    /// How far a text is turned clockwise, in degrees.
    double angle = 0;
};

/// Paints a figure, and returns what it painted. Nothing is clipped, and a gradient becomes one
/// colour.
std::vector<SvgMark> svgMarksOf(const Figure& figure);

/// Writes a length, to a tenth of a pixel.
QString svgLength(double length);

} // namespace glasstable::ui
