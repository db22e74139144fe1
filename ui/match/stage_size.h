#pragma once

#include <QSize>

namespace glasstable::ui {

/// The room that a table shares with its prompt and its result, and the text sizes that suit it.
struct StageSize {
    QSize room;
    /// The pixel size of the prompt. It grows with the window.
    int largeText = 0;
    /// The pixel size of buttons and other text.
    int smallText = 0;

    static StageSize of(QSize room, QSize window);

    /// Whether the window is so large that `smallText` exceeds the style sheet's text.
    bool isEnlarged() const;
    /// Whether the room is so narrow for its text that whatever is optional should give way.
    bool isNarrow() const;
    /// The margin on each side that keeps the text and the buttons near the middle of a wide table.
    int sideMargin(int maxWidth) const;
};

} // namespace glasstable::ui
