#include "ui/shell/match/trace_view.h"

#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QStackedWidget>
#include <QTabBar>

namespace glasstable::ui {

TraceView::TraceView() : m_tabs(new QTabBar), m_stack(new QStackedWidget)
{
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_stack->addWidget(makeParagraph(translated("This kind of trace cannot be drawn."), "muted"));
    setLayout(makeColumn({m_tabs, m_stack}, grid / 2));
    connect(m_tabs, &QTabBar::currentChanged, this, &TraceView::showTrace);
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this](int index) {
        if (index >= 0 && index < std::ssize(m_traces))
            m_wantedKind = m_traces[index]->kind();
    });
}

void TraceView::setTraces(const Traces& traces, const std::string& chosen, bool mayPlay)
{
    if (traces == m_traces && mayPlay == m_mayPlay)
        return;
    m_traces = traces;
    m_mayPlay = mayPlay;

    m_sideTrace.reset();
    const auto claim = [&](const TracePtr& trace) {
        return std::tuple(trace->kind() == m_wantedKind, trace->heading.isForemost,
                          trace->bestMove() == chosen);
    };
    m_ownTab = static_cast<int>(std::ranges::max_element(traces, {}, claim) - traces.begin());
    showTabs();
}

void TraceView::setTrueRoles(std::vector<std::optional<int>> roles)
{
    m_trueRoles = std::move(roles);
    for (const auto& [kind, inspector] : m_inspectors) {
        if (inspector)
            inspector->setTrueRoles(m_trueRoles);
    }
}

Inspector* TraceView::decisionInspector()
{
    while (m_ownTab + 1 < std::ssize(m_traces) && m_traces[m_ownTab]->bestMove().empty())
        ++m_ownTab;
    m_tabs->setCurrentIndex(m_ownTab);
    return qobject_cast<Inspector*>(m_stack->currentWidget());
}

void TraceView::showSideTrace(const TracePtr& trace)
{
    m_sideTrace = trace;
    showTabs();
}

void TraceView::showTabs()
{
    const QSignalBlocker quiet(m_tabs);
    while (m_tabs->count() > 0)
        m_tabs->removeTab(0);
    for (int index = 0; traceAt(index) && index <= std::ssize(m_traces); ++index)
        m_tabs->addTab(translated(traceAt(index)->heading.title));
    m_tabs->setVisible(m_tabs->count() > 1);
    m_tabs->updateGeometry(); // Tabs added while it is off the screen leave it with no height.
    m_tabs->setCurrentIndex(m_sideTrace ? m_tabs->count() - 1 : m_ownTab);
    showTrace(m_tabs->currentIndex());
}

const TracePtr& TraceView::traceAt(int index) const
{
    return index < std::ssize(m_traces) ? m_traces[index] : m_sideTrace;
}

void TraceView::showTrace(int index)
{
    const TracePtr& trace = traceAt(index);
    const bool isOwn = trace != m_sideTrace;
    if (isOwn)
        m_ownTab = index;
    Inspector*& shown = m_inspectors[std::string(trace->kind())];
    const bool isNew = shown == nullptr;
    if (isNew)
        shown = Inspector::create(trace->kind());
    if (shown && isNew) {
        m_stack->addWidget(shown);
        shown->setTrueRoles(m_trueRoles);
        connect(shown, &Inspector::previewRequested, this,
                [this](const std::vector<std::string>& path) {
                    Q_EMIT previewRequested(*traceAt(m_tabs->currentIndex()), path);
                });
        connect(shown, &Inspector::previewEnded, this, &TraceView::previewEnded);
        connect(shown, &Inspector::sideTraceFound, this, &TraceView::showSideTrace);
        connect(shown, &Inspector::playRequested, this, &TraceView::playRequested);
    }
    if (!shown) {
        m_stack->setCurrentIndex(0);
        return;
    }
    shown->setMayPlay(m_mayPlay && isOwn);
    shown->setTrace(trace);
    m_stack->setCurrentWidget(shown);
    setFocusProxy(shown);
}

} // namespace glasstable::ui
