#pragma once

#include "tests/ui/window_driver.h"

#include <QScrollArea>
#include <QScrollBar>

namespace glasstable::test {

inline void checkNothingIsClipped(const WindowDriver& app)
{
    WindowDriver::settle();
    QCOMPARE(app.window().size(), QSize(1366, 768));
    for (const QWidget* widget : app.window().findChildren<QWidget*>()) {
        const QByteArray name =
            (widget->objectName() + " " + widget->property("text").toString()).toUtf8();
        const auto* label = qobject_cast<const QLabel*>(widget);
        if (!widget->isVisible())
            continue;
        if (label && label->wordWrap())
            QVERIFY2(label->heightForWidth(label->width()) <= label->height(), name);
        else if (label || qobject_cast<const QAbstractButton*>(widget))
            QVERIFY2(widget->minimumSizeHint().width() <= widget->width(), name);
        if (const auto* scroller = qobject_cast<const QScrollArea*>(widget)) {
            QVERIFY2(!scroller->horizontalScrollBar()->isVisible(),
                     qPrintable(app.window().windowTitle()));
            QVERIFY2(!scroller->verticalScrollBar()->isVisible() || ui::textScale() > 1
                         || scroller->window() != &app.window(),
                     qPrintable(app.window().windowTitle() + " " + app.text("lessonPlace")));
        }
    }
}

} // namespace glasstable::test
