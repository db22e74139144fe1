#pragma once

#include "ai/trace/played_move.h"

#include <QWidget>

class QLabel;

namespace glasstable::ui {

/// A line of play under a title, as a row of buttons with one move each.
class LineStrip final : public QWidget {
    Q_OBJECT

public:
    LineStrip();

    /// An empty line hides the strip.
    void setLine(const Text& title, const LineOfPlay& line);

Q_SIGNALS:
    /// The user pointed at or pressed the last of these moves.
    void movesPicked(const std::vector<std::string>& path);

private:
    QLabel* m_title;
    QLayout* m_moves;
};

} // namespace glasstable::ui
