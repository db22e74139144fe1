#pragma once

#include "ui/inspectors/tree/tree_browser.h"

#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace glasstable::ui {

/// The buttons that step through a search. Their keys work wherever `scope` has the focus.
class StepBar : public QWidget {
    Q_OBJECT

public:
    explicit StepBar(QWidget* scope);

    /// The browser must stay alive until another is shown.
    void showStep(const TreeBrowser& browser);
    /// Adds a button at the far end.
    void append(QAction* action);

Q_SIGNALS:
    void stepChosen(int step);

private:
    /// Where a button leads from a step, if anywhere.
    using Jump = std::function<std::optional<int>(const TreeWalk&, int)>;

    QToolButton* addJump(const char* name, const QString& text, const QString& iconName,
                         Qt::Key key, Jump jump);
    QWidget* makeCounter();

    QWidget* m_scope;
    const TreeBrowser* m_browser = nullptr;
    std::vector<std::pair<QAction*, Jump>> m_jumps;
    QSlider* m_slider;
    QLabel* m_count;
    QLabel* m_widestCount;
};

} // namespace glasstable::ui
