#pragma once

#include "core/base/text.h"

#include <QFrame>
#include <QTimer>

class QLabel;

namespace glasstable::ui {

/// The strip under the top bar that tells what went wrong, or briefly what went well.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar();

    /// Until it is dismissed.
    void tell(const Text& message);
    void tellBriefly(const Text& message);

Q_SIGNALS:
    void dismissed();

private:
    QLabel* m_text;
    QTimer m_timeout;
};

} // namespace glasstable::ui
