#pragma once

#include "ui/inspectors/inspector.h"
#include "ui/inspectors/narration.h"
#include "ui/inspectors/tree/tree_browser.h"
#include "ui/widgets/worker.h"

namespace glasstable::ui {

class Picture;
class StepBar;
class TreeCanvas;

/// Shows a `tree` trace: the drawn tree, a stepper, a sentence for each step, and the pseudocode.
class TreeInspector final : public Inspector {
    Q_OBJECT

public:
    TreeInspector();

    void setTrace(const TracePtr& trace) override;
    void explainMove(const std::string& move) override;
    void say(const Text& text) override;

    const TreeBrowser& browser() const { return *m_browser; }

protected:
    void changeEvent(QEvent* event) override;

private:
    using Id = TreeNode::Id;

    QLayout* makeViewButtons();
    void addSelectionKeys();
    QAction* addKeyAction(const char* name, const QString& text, const QString& iconName,
                          const QList<QKeySequence>& keys);
    void goToStep(int step);
    void select(Id id);
    void pointAt(Id id);
    void searchAgain(Id id, Window window, std::function<void(const TreeTrace&)> done);
    void searchExactly(Id id);
    void refresh();
    void narrate();
    std::vector<Narration::Offer> offersFor(Id id);
    void paintDetails(QPainter& painter, const QRectF& box) const;

    std::unique_ptr<TreeBrowser> m_browser;
    TreeCanvas* m_canvas;
    StepBar* m_steps;
    Narration* m_narration;
    Picture* m_details;
    QAction* m_showCode;
    QAction* m_showEverything = nullptr;
    Worker m_worker;
};

} // namespace glasstable::ui
