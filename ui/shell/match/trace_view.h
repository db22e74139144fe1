#pragma once

#include "ui/inspectors/inspector.h"

#include <map>

class QStackedWidget;
class QTabBar;

namespace glasstable::ui {

/// A decision's traces, one at a time, each in the inspector of its kind.
class TraceView : public QWidget {
    Q_OBJECT

public:
    TraceView();

    /// Opens on the first trace whose best move is `chosen`. `traces` is not empty.
    void setTraces(const Traces& traces, const std::string& chosen, bool mayPlay);
    /// Null if the trace on show is of a kind that cannot be drawn.
    Inspector* inspector() const;

Q_SIGNALS:
    void previewRequested(const glasstable::Trace& trace, const std::vector<std::string>& path);
    void previewEnded();
    void playRequested(const std::string& move);

private:
    void showTrace(int index);

    Traces m_traces;
    bool m_mayPlay = false;
    QTabBar* m_tabs;
    QStackedWidget* m_stack;
    std::map<std::string, Inspector*, std::less<>> m_inspectors;
};

} // namespace glasstable::ui
