#pragma once

#include "core/match/setup.h"
#include "ui/match/stage_size.h"

#include <QFrame>

class QBoxLayout;
class QPushButton;

namespace glasstable::ui {

class FittedLabel;
class Picture;

/// The bar under the table. Its first line says, in large text, what is being asked. Its second
/// line says what has just happened, and has a menu of the legal moves that a screen reader can
/// use. Only the window's size and the text size change the bar's height.
class PromptBar : public QFrame {
    Q_OBJECT

public:
    struct Prompt {
        Text text;
        /// The seat whose symbol is shown before the text.
        std::optional<Seat> seat = {};
        bool isRefusal = false;
        /// The label of an optional button, which calls `accept`.
        Text offer = {};
        std::function<void()> accept = {};
    };

    /// `tableButtons` may be null. A fixed size policy says that its buttons never change.
    PromptBar(const Setup& setup, QWidget* tableButtons);

    void setPrompt(const Prompt& prompt);
    /// Shows or hides the first line.
    void setPromptVisible(bool visible);
    /// The bar is highlighted while the person has moves to choose from.
    void setMoves(std::vector<std::string> moves);
    void setLastMove(const Text& words);
    /// These take ownership of a small widget. It goes after the words about the last move, or at
    /// the far end of that line.
    void addToLastMoveLine(QWidget* widget);
    void addControls(QWidget* controls);
    /// Sizes the text for the room that the bar shares with the table.
    void fitTo(const StageSize& size);

Q_SIGNALS:
    void moveChosen(const std::string& move);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Prompt m_prompt;
    std::vector<std::string> m_moves;
    Picture* m_mark;
    FittedLabel* m_text;
    FittedLabel* m_lastMove;
    QPushButton* m_offer;
    QPushButton* m_list;
    QWidget* m_tableButtons;
    QWidget* m_buttons;
    QBoxLayout* m_firstLine;
    QBoxLayout* m_lastMoveLine;
    QBoxLayout* m_secondLine;
};

} // namespace glasstable::ui
