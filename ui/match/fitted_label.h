#pragma once

#include <QLabel>

namespace glasstable::ui {

/// A label whose size does not depend on its text, so that a new text never moves its neighbours.
/// A text that is too long is wrapped, in a smaller font. A label of one line shortens its text
/// before the font becomes hard to read. A taller one does so only as a last resort.
class FittedLabel : public QLabel {
public:
    FittedLabel(int lineCount, QFont::Weight weight);

    void setPixelSize(int pixels);
    /// Whether the whole text is displayed.
    bool showsAll() const { return fitted().text == text(); }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Fitted {
        QString text;
        QFont font;
    };

    Fitted fitted() const;

    int m_lineCount;
    /// Kept apart from the widget's own font, which the style sheet sets.
    QFont m_font;
};

} // namespace glasstable::ui
