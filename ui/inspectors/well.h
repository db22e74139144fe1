#pragma once

#include "core/base/text.h"

#include <QPainter>

// The small picture beside an inspector's narration.
namespace glasstable::ui {

/// Paints a rounded well, and shares it out into lines of text.
class WellLines {
public:
    WellLines(QPainter& painter, const QRectF& box, int count);

    QRectF operator[](int line) const;
    QFont font(QFont::Weight weight = QFont::Normal) const;

private:
    QRectF m_room;
    double m_pitch;
};

/// Marks the line that is running.
void paintLineMark(QPainter& painter, const QRectF& line, const QColor& colour);
void paintPseudocode(QPainter& painter, const QRectF& box, const std::vector<Text>& lines,
                     int current);

} // namespace glasstable::ui
