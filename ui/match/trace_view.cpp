#include "ui/match/trace_view.h"

#include "ui/inspectors/catalog/make_inspector.h"
#include "ui/inspectors/step_bar.h"
#include "ui/match/export_menu.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace glasstable::ui {

TraceView::TraceView()
    : m_blank(makeBlank()),
      m_exportMenu(new ExportMenu(
          this,
          [this] {
              return std::pair(m_shown, m_shown ? traceAt(m_tabs->currentIndex()) : nullptr);
          })),
      m_tabs(new QTabBar), m_stack(new QStackedWidget)
{
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_stack->addWidget(new QWidget); // This is shown until the first trace arrives.
    m_stack->addWidget(m_blank);
    setLayout(makeColumn({m_tabs, m_stack}, grid / 2));
    connect(
        makeAction(this, "export", translated("Export this figure"), {}, {Qt::CTRL | Qt::Key_E}),
        &QAction::triggered, this, [this] { m_exportMenu->popup(mapToGlobal(rect().center())); });
    connect(makeAction(this, "reveal", translated("Reveal or hide the values"), {},
                       {Qt::CTRL | Qt::Key_R}),
            &QAction::triggered, this, [this] {
                showStep(isWithholding() ? std::optional(std::numeric_limits<int>::max())
                                         : std::nullopt);
            });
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
    const auto priority = [&](const TracePtr& trace) {
        return std::tuple(trace->kind() == m_wantedKind, trace->heading.opensFirst,
                          trace->bestMove() == chosen);
    };
    m_ownTab = static_cast<int>(std::ranges::max_element(traces, {}, priority) - traces.begin());
    showTabs();
}

void TraceView::setTrueRoles(std::vector<std::optional<int>> roles)
{
    m_trueRoles = std::move(roles);
    for (const auto& [kind, inspector] : m_inspectors)
        inspector->setTrueRoles(m_trueRoles);
}

void TraceView::reword()
{
    if (!m_traces.empty())
        showTabs();
}

Inspector* TraceView::decisionInspector()
{
    const int count = static_cast<int>(m_traces.size());
    for (int tried = 0; tried < count && m_traces[m_ownTab]->bestMove().empty(); ++tried)
        m_ownTab = (m_ownTab + 1) % count;
    m_tabs->setCurrentIndex(m_ownTab);
    if (m_shown)
        m_stack->setCurrentWidget(m_shown);
    return m_shown;
}

void TraceView::showPlace(const Difference::Place& place)
{
    m_tabs->setCurrentIndex(place.trace);
    if (!m_shown)
        return;
    if (place.node) {
        m_shown->setTrace(m_traces[place.trace]); // Expanding a node renumbers the tree.
        m_shown->showNode(*place.node);
    } else if (place.step) {
        showStep(place.step);
    } else if (!place.move.empty()) {
        m_shown->explainMove(place.move);
    }
}

void TraceView::setCalm(bool calm)
{
    m_isCalm = calm;
    if (m_shown)
        m_shown->setCalm(m_isCalm && !m_isPresenting);
}

void TraceView::setPresenting(bool presenting)
{
    m_isPresenting = presenting;
    if (!m_traces.empty())
        showTabs();
}

void TraceView::showStep(std::optional<int> step)
{
    if (!m_shown)
        return;
    setBlank(!step);
    if (step && m_shown->stepBar())
        m_shown->stepBar()->goTo(*step);
    Q_EMIT withholdingChanged();
}

bool TraceView::stepForward()
{
    const StepBar* steps = m_shown ? m_shown->stepBar() : nullptr;
    if (m_stack->currentWidget() == m_blank)
        showStep(0);
    else if (steps && steps->step() < steps->lastStep())
        showStep(steps->step() + 1);
    else
        return false;
    return true;
}

bool TraceView::stepBack()
{
    if (!m_shown || m_stack->currentWidget() == m_blank)
        return false;
    const StepBar* steps = m_shown->stepBar();
    showStep(steps && steps->step() > 0 ? std::optional(steps->step() - 1) : std::nullopt);
    return true;
}

bool TraceView::isWithholding() const
{
    const StepBar* steps = m_shown && m_isPresenting ? m_shown->stepBar() : nullptr;
    return m_stack->currentWidget() == m_blank || (steps && steps->step() < steps->lastStep());
}

QScrollArea* TraceView::makeBlank()
{
    auto* blank = new Picture({}, [this](QPainter& painter, const QRectF& box) {
        const PaintingAppearance look(theme().isDark);
        if (m_shown)
            paintFitted(painter, box, m_shown->figure(true), 2.5);
    });
    blank->setObjectName("blank");
    blank->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    blank->setAccessibleName(translated("The problem, with its values hidden"));
    return makeScroller(blank);
}

void TraceView::setBlank(bool isBlank)
{
    m_stack->setCurrentWidget(isBlank ? static_cast<QWidget*>(m_blank) : m_shown);
    if (!isBlank)
        return;
    // A large problem scrolls instead of shrinking until it is unreadable. If it must scroll down
    // anyway, it fills the panel's width.
    constexpr double smallestScale = 0.6;
    const PaintingAppearance look(theme().isDark);
    const QSizeF size = m_shown->figure(true).size;
    double scale = smallestScale;
    if (size.height() * smallestScale > height())
        scale = std::clamp((width() - 3 * grid) / size.width(), smallestScale, 1.0);
    m_blank->widget()->setMinimumSize((size * scale).toSize());
    m_blank->widget()->update();
}

void TraceView::showSideTrace(const TracePtr& trace)
{
    m_sideTrace = trace;
    showTabs();
}

void TraceView::showTabs()
{
    // A presentation opens on the first determinization. Opening on the first one that agrees with
    // the chosen move would be a clue to that move.
    while (m_isPresenting && m_ownTab > 0
           && m_traces[m_ownTab - 1]->kind() == m_traces[m_ownTab]->kind())
        --m_ownTab;

    const QSignalBlocker quiet(m_tabs);
    while (m_tabs->count() > 0)
        m_tabs->removeTab(0);
    for (int index = 0; traceAt(index) && index <= std::ssize(m_traces); ++index)
        m_tabs->addTab(translated(traceAt(index)->heading.title));
    m_tabs->setVisible(m_tabs->count() > 1);
    m_tabs->updateGeometry(); // Otherwise a hidden tab bar keeps a height of 0.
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
    m_shown = inspectorFor(trace->kind());
    m_shown->setMayPlay(m_mayPlay && isOwn);
    m_shown->setWithholding(m_isPresenting);
    m_shown->setCalm(m_isCalm && !m_isPresenting);
    m_shown->setTrace(trace);
    setBlank(m_isPresenting);
    setFocusProxy(m_shown);
    Q_EMIT withholdingChanged();
}

Inspector* TraceView::inspectorFor(std::string_view kind)
{
    Inspector*& inspector = m_inspectors[std::string(kind)];
    if (inspector)
        return inspector;
    inspector = makeInspector(kind);
    m_stack->addWidget(inspector);
    inspector->setTrueRoles(m_trueRoles);
    connect(inspector, &Inspector::previewRequested, this,
            [this](const std::vector<std::string>& path) {
                Q_EMIT previewRequested(traceAt(m_tabs->currentIndex())->heading, path);
            });
    connect(inspector, &Inspector::dealPreviewRequested, this,
            [this](const Trace::Heading& deal) { Q_EMIT previewRequested(deal, {}); });
    connect(inspector, &Inspector::previewEnded, this, &TraceView::previewEnded);
    connect(inspector, &Inspector::sideTraceFound, this, &TraceView::showSideTrace);
    connect(inspector, &Inspector::playRequested, this, &TraceView::playRequested);
    connect(inspector, &Inspector::exportRequested, this,
            [this] { m_exportMenu->popup(QCursor::pos()); });
    if (const StepBar* steps = inspector->stepBar())
        connect(steps, &StepBar::stepChosen, this, &TraceView::withholdingChanged);
    return inspector;
}

} // namespace glasstable::ui
