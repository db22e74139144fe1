#pragma once

#include <QWidget>

class QMenu;
class QToolButton;

namespace glasstable::ui {

class TimelineBar;

/// The few controls that Play keeps in place of the timeline bar: pause, speed, the log and Review.
class PlayControls : public QWidget {
public:
    /// The bar still owns the pause command and the speed. `review` may be null.
    PlayControls(TimelineBar& bar, QAction* toggleLog, QAction* review);

    void setReviewAllowed(bool allowed);
    /// While they are folded, all the controls but pause are in one menu.
    void setFolded(bool folded);

private:
    QMenu* makeSpeedMenu(TimelineBar& bar);

    QAction* m_review;
    QMenu* m_folded;
    QWidget* m_buttons = nullptr;
    QToolButton* m_reviewButton = nullptr;
    QToolButton* m_more = nullptr;
};

} // namespace glasstable::ui
