#pragma once

#include "core/base/text.h"

#include <QFrame>

#include <functional>

class QLabel;
class QProgressBar;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace glasstable::ui {

/// The panel beside the coach's table. It shows a heading, some short notes and a few buttons.
class CoachCard : public QFrame {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Plain, Good, Bad };

    /// A box with a caption, a move in large type and a sentence. Each part may be empty.
    struct Note {
        /// The object name of the box. Its labels are named `<name>Move` and `<name>Words`.
        const char* name;
        Tone tone = Tone::Plain;
        Text caption = {};
        Text move = {};
        Text words = {};
    };

    /// A button is hidden if its label is empty.
    struct Button {
        Text label = {};
        std::function<void()> command = {};
    };

    struct Content {
        Text heading;
        Text subheading = {};
        std::vector<Note> notes = {};
        Button primary = {};
        Button secondary = {};
    };

    /// `footer` stays at the bottom, whatever the content is.
    explicit CoachCard(QLayout* footer);

    /// Also hides the progress bar, and has a screen reader read the last note.
    void setContent(Content content);
    /// Shows the progress bar.
    void showProgress(int done, int total);

protected:
    bool event(QEvent* event) override;

private:
    void fitToWindow();
    void scrollToVerdict();
    static QWidget* makeNote(const Note& note, bool isLast);

    Content m_content;
    QLabel* m_heading;
    QLabel* m_subheading;
    QProgressBar* m_progress;
    QVBoxLayout* m_notes;
    QPushButton* m_primary;
    QPushButton* m_secondary;
    QScrollArea* m_scroller = nullptr;
};

} // namespace glasstable::ui
