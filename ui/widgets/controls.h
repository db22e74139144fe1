#pragma once

#include "core/match/seat.h"

#include <QAction>
#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <functional>

class QPlainTextEdit;
class QScrollArea;

// Small factories, so that every control is made the same way. A role names a style in
// resources/style/widgets.qss.
namespace glasstable::ui {

/// Spacing comes in steps of this.
inline constexpr int grid = 8;

void setRole(QWidget* widget, const char* role);

/// Has a screen reader say a label, though it has no focus.
void announce(QLabel* label);

/// Always plain text, as it may quote a user's file.
QLabel* makeLabel(const QString& text = {}, const char* role = "");
QLabel* makeParagraph(const QString& text = {}, const char* role = "");
QFrame* makeFrame(const char* role);
QPushButton* makeButton(const QString& text, const char* name, const char* role = "");
/// Its tooltip names its shortcut.
QAction* makeAction(QWidget* owner, const char* name, const QString& text, const QString& iconName,
                    const QList<QKeySequence>& keys = {});
QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// For plain text in a fixed pitch. It is read-only until told otherwise.
QPlainTextEdit* makeTextBox(const char* name, const QString& title);
/// The last line is in view, as it says most of an error.
void showEndOf(QPlainTextEdit& box, const std::string& text);
/// Scrolls up and down, and only if it must.
QScrollArea* makeScroller(QWidget* content);

/// A layout of `widgets`, in which a null stands for a stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing = grid);
QVBoxLayout* makeColumn(std::initializer_list<QWidget*> widgets, int spacing = grid);
void clearLayout(QLayout* layout);

/// A widget that is only a picture.
class Picture : public QWidget {
public:
    using Painter = std::function<void(QPainter&, const QRectF&)>;

    Picture(QSize size, Painter painter);
    QSize sizeHint() const override { return m_size; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QSize m_size;
    Painter m_painter;
};

/// The mark of whichever seat `seat` gives when it is painted.
Picture* makeSeatMark(std::function<Seat()> seat);

} // namespace glasstable::ui
