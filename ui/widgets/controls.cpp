#include "ui/widgets/controls.h"

#include "ui/theme/art.h"
#include "ui/theme/theme.h"

#include <QAccessible>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QStyle>
#include <QTimer>

namespace glasstable::ui {
namespace {

template <class Layout>
Layout* makeBox(std::initializer_list<QWidget*> widgets, int spacing)
{
    auto* layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    }
    return layout;
}

} // namespace

void setRole(QWidget* widget, const char* role)
{
    if (widget->property("role") == role)
        return;
    widget->setProperty("role", role);
    widget->setAttribute(Qt::WA_StyledBackground);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

void announce(QLabel* label)
{
    QAccessibleEvent alert(label, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QLabel* makeLabel(const QString& text, const char* role)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    setRole(label, role);
    return label;
}

QLabel* makeParagraph(const QString& text, const char* role)
{
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    return label;
}

QFrame* makeFrame(const char* role)
{
    auto* frame = new QFrame;
    setRole(frame, role);
    return frame;
}

QPushButton* makeButton(const QString& text, const char* name, const char* role)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    setRole(button, role);
    return button;
}

QAction* makeAction(QWidget* owner, const char* name, const QString& text, const QString& iconName,
                    const QList<QKeySequence>& keys)
{
    auto* action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, owner);
    action->setObjectName(name);
    action->setShortcuts(keys);
    if (!keys.isEmpty())
        action->setToolTip(text + "  (" + keys.front().toString(QKeySequence::NativeText) + ")");
    owner->addAction(action);
    return action;
}

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setToolButtonStyle(style);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPlainTextEdit* makeTextBox(const char* name, const QString& title)
{
    auto* box = new QPlainTextEdit;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setReadOnly(true);
    box->setTabChangesFocus(true);
    box->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return box;
}

void showEndOf(QPlainTextEdit& box, const std::string& text)
{
    const QString shown = QString::fromStdString(text).trimmed();
    if (box.toPlainText() == shown)
        return;
    box.setPlainText(shown);
    box.moveCursor(QTextCursor::End);
    QTimer::singleShot(0, &box, &QPlainTextEdit::ensureCursorVisible); // Once it has its size.
}

QScrollArea* makeScroller(QWidget* content)
{
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing)
{
    return makeBox<QHBoxLayout>(widgets, spacing);
}

QVBoxLayout* makeColumn(std::initializer_list<QWidget*> widgets, int spacing)
{
    return makeBox<QVBoxLayout>(widgets, spacing);
}

void clearLayout(QLayout* layout)
{
    while (const QLayoutItem* item = layout->takeAt(0)) {
        // Later, as the widget may be the one whose signal led here.
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
        delete item;
    }
}

Picture::Picture(QSize size, Painter painter) : m_size(size), m_painter(std::move(painter))
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Picture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    m_painter(painter, rect());
}

Picture* makeSeatMark(std::function<Seat()> seat)
{
    return new Picture({14, 14}, [seat = std::move(seat)](QPainter& painter, const QRectF& box) {
        paintSeatMark(painter, seat(), box, theme().seatInk(seat()));
    });
}

} // namespace glasstable::ui
