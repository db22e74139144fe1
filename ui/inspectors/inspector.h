#pragma once

#include "core/match/trace.h"
#include "ui/inspectors/narration.h"
#include "ui/widgets/figure.h"

#include <QWidget>

#include <optional>

namespace glasstable::ui {

class StepBar;

/// The panel for one kind of trace. It does not know which game made the trace.
class Inspector : public QWidget {
    Q_OBJECT

public:
    void setTrace(const TracePtr& trace);
    /// Explains from the trace why a legal move was not chosen, and highlights the evidence.
    virtual void explainMove(const std::string& move) = 0;
    /// Goes to the last step and selects a node, if the trace has nodes.
    virtual void showNode(int /*node*/) {}
    /// Shows an answer that did not come from the trace.
    void say(const Text& text);
    /// A calm inspector shows only its picture and its step bar, and adds its narration once the
    /// user steps or asks a question. Otherwise it also shows its switches, pseudocode and summary.
    void setCalm(bool calm);
    /// Shows the narration until the next trace, even if the inspector is calm.
    void showNarration();
    /// Returns what is displayed, for a slide or a page. A blank figure keeps the problem and
    /// leaves out the answers. The figure is valid only until the inspector next changes.
    virtual Figure figure(bool blank) const = 0;
    /// Null for a trace that has no steps.
    virtual StepBar* stepBar() const { return nullptr; }
    /// The trace whose steps the bar counts, if the inspector has added steps to the one that it
    /// was given. Otherwise it may be null.
    virtual const Trace* steppedTrace() const { return nullptr; }
    /// Hides how many steps are left, for an audience that has not seen the end of the run. Call
    /// this before `setTrace`.
    void setWithholding(bool withholding);
    /// Sets each seat's true role, where the viewer may know it. A trace holds only its agent's
    /// guesses.
    virtual void setTrueRoles(const std::vector<std::optional<int>>& /*roles*/) {}
    /// Sets whether the user may play a different move from the one that was chosen.
    void setMayPlay(bool mayPlay) { m_mayPlay = mayPlay; }

Q_SIGNALS:
    /// The table should show these moves, made from the trace's position.
    void previewRequested(const std::vector<std::string>& path);
    /// The table should show one of the agent's determinizations.
    void dealPreviewRequested(const glasstable::Trace::Heading& deal);
    void previewEnded();
    /// The user asked to see a related run, which gets its own tab.
    void sideTraceFound(const glasstable::TracePtr& trace);
    void playRequested(const std::string& move);
    void exportRequested();

protected:
    /// The subclass must put this in its layout, which then owns it.
    Narration& narration() const { return *m_narration; }
    bool isCalm() const { return m_isCalm; }
    bool showsNarration() const { return !m_isCalm || m_wasAsked; }
    /// Shows or hides the parts that depend on `isCalm` and `showsNarration`.
    virtual void showOptionalParts() { m_narration->setVisible(showsNarration()); }
    bool mayPlay() const { return m_mayPlay; }
    /// Returns the button that plays a move, or no button if playing is not allowed.
    std::vector<Narration::Offer> offerToPlay(const std::string& move);
    bool isWithholding() const { return m_isWithholding; }
    void leaveEvent(QEvent* event) override;

private:
    /// Displays a new trace. Afterwards no painter may point into the previous one.
    virtual void takeTrace(const TracePtr& trace) = 0;

    Narration* m_narration = new Narration;
    TracePtr m_currentTrace;
    bool m_isCalm = false;
    bool m_wasAsked = false;
    bool m_mayPlay = false;
    bool m_isWithholding = false;
};

/// The header of each inspector specializes this, with the inspector's class as `Type`.
template <class Kind>
struct InspectorFor;

} // namespace glasstable::ui
