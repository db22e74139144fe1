#pragma once

#include "ui/inspectors/inspector.h"
#include "ui/inspectors/narration.h"
#include "ui/inspectors/step_bar.h"

namespace glasstable::ui {

/// An inspector that steps through a run: its picture, the step bar, a sentence for each step, and
/// beside that either the pseudocode or a summary of the run.
class SteppedInspector : public Inspector {
    Q_OBJECT

public:
    void say(const Text& text) override;
    StepBar* stepBar() const override { return m_steps; }

protected:
    SteppedInspector();

    /// Call once, when the picture and the details have been made.
    void arrange(QLayout* picture, QWidget* details);
    /// Its key works wherever the inspector has the focus.
    QAction* addKeyAction(const char* name, const QString& text, const QString& iconName,
                          const QList<QKeySequence>& keys);

    /// The code matters while a run is stepped, and its summary once it is over.
    void suitDetailsTo(int step);
    StepBar& steps() const { return *m_steps; }
    Narration& narration() const { return *m_narration; }
    /// Checked while the pseudocode is wanted.
    QAction& showCode() const { return *m_showCode; }

    void changeEvent(QEvent* event) override;

private:
    StepBar* m_steps;
    Narration* m_narration;
    QAction* m_showCode;
    QWidget* m_details = nullptr;
};

} // namespace glasstable::ui
