#include "ui/study/lab/lab_page.h"

#include "ai/lab/lab.h"
#include "ui/inspectors/population/solution_painter.h"
#include "ui/match/trace_view.h"
#include "ui/study/lab/comparison_view.h"
#include "ui/study/lab/lab_form.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QEvent>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace glasstable::ui {
namespace {

constexpr int labSidebarWidth = 250;

} // namespace

LabPage::LabPage()
    : m_form(new LabForm(m_settings)),
      m_tabs(withName(new QTabBar, "labTabs", translated("GA lab"))),
      m_heading(withName(makeParagraph({}, "heading"), "headline")),
      m_fault(withName(makeParagraph({}, "error"), "fault")), m_traces(new TraceView),
      m_comparison(new ComparisonView(m_settings)), m_stack(new QStackedWidget),
      m_sidebar(makeSidebar())
{
    setRole(this, "panel");
    setAttribute(Qt::WA_StyledBackground);
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->addTab(translated("One run"));
    m_tabs->addTab(translated("Many seeds"));
    m_heading->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_stack->addWidget(m_traces);
    m_stack->addWidget(m_comparison);
    QLayout* body = makeColumn({makeRow({m_tabs, {m_heading, 1}}), m_fault, {m_stack, 1}}, grid,
                               {grid * 3 / 2, grid, 2 * grid, grid});
    setLayout(makeRow({m_sidebar, {body, 1}}, 0));
    setFocusProxy(m_tabs);

    connect(m_form, &LabForm::edited, this, &LabPage::rerun);
    connect(m_comparison, &ComparisonView::edited, this, [this] {
        m_isComparisonCurrent = false;
        showTab();
    });
    connect(m_comparison, &ComparisonView::announced, this, &StudyPage::announced);
    connect(m_comparison, &ComparisonView::failed, this, &LabPage::showFault);
    connect(&m_worker, &Worker::failed, this, &LabPage::showFault);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_settings.isComparing = index == 1;
        showTab();
    });
    rerun();
}

void LabPage::setPresenting(bool presenting)
{
    m_sidebar->setVisible(!presenting);
    m_comparison->setPresenting(presenting);
}

void LabPage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange && layout())
        m_sidebar->setFixedWidth(scaled(labSidebarWidth));
    StudyPage::changeEvent(event);
}

QWidget* LabPage::makeSidebar()
{
    QPushButton* textbook = makeButton(translated("Textbook example"), "textbookExample", this,
                                       &LabPage::openTextbookExample);
    textbook->setToolTip(translated("Step through Russell and Norvig's four boards of 8 queens."));
    QPushButton* crossover = makeButton(translated("Does crossover help?"), "crossoverExperiment",
                                        this, &LabPage::openCrossoverExperiment);
    crossover->setToolTip(
        translated("Compare runs with and without crossover, on a problem made of traps."));
    QScrollArea* scroller = makeScroller(
        makeWidget(makeColumn({makeColumn({textbook, crossover}, grid / 2), {m_form, 1}}, grid,
                              {grid * 3 / 2, grid, grid, grid}),
                   "compact"));
    QFrame* sidebar = makeFrame(makeColumn({scroller}), "window");
    sidebar->setFixedWidth(scaled(labSidebarWidth));
    return sidebar;
}

void LabPage::openTextbookExample()
{
    const lab::Example example = lab::textbookExample();
    m_settings.open(example.problem, example.assignments, example.seed);
    m_settings.isComparing = false;
    m_form->refresh();
    rerun();
    runOnce(true);
}

void LabPage::openCrossoverExperiment()
{
    const lab::Experiment experiment = lab::crossoverExperiment();
    m_settings.open(experiment.problem, experiment.assignments, experiment.seed);
    m_settings.variants = experiment.variants;
    m_settings.runs = experiment.runs;
    m_settings.isComparing = true;
    m_form->refresh();
    rerun();
}

void LabPage::rerun()
{
    m_worker.cancel();
    m_comparison->stop();
    m_isRunCurrent = m_isComparisonCurrent = false;
    showTab();
}

void LabPage::showTab()
{
    m_settings.save();
    const QSignalBlocker quiet(m_tabs);
    m_tabs->setCurrentIndex(m_settings.isComparing ? 1 : 0);
    m_stack->setCurrentIndex(m_tabs->currentIndex());
    m_heading->setVisible(!m_settings.isComparing);
    if (std::exchange(m_settings.isComparing ? m_isComparisonCurrent : m_isRunCurrent, true))
        return;
    if (m_settings.isComparing) {
        m_fault->hide();
        m_comparison->start();
    } else {
        runOnce(false);
    }
}

/// While the settings are faulty, the last good run stays on the screen.
void LabPage::runOnce(bool opensAtStart)
{
    m_worker.start(
        [experiment = m_settings.experiment()](const Job& job) {
            return lab::run(experiment.problem, experiment.assignments, experiment.seed, job);
        },
        [this, opensAtStart](const TracePtr& trace) {
            m_fault->hide();
            m_heading->setText(translated(trace->heading.title));
            m_traces->setTraces({trace}, {}, false);
            if (opensAtStart)
                m_traces->showStep(0);
        });
}

void LabPage::showFault(const Text& cause)
{
    showIfAny(*m_fault, cause);
    announce(m_fault);
}

void paintLabSketch(QPainter& painter, const QRectF& box)
{
    // Two boards, of which the second is a solution.
    static const auto boards =
        lab::run("queens", {"queens=5", "start=14235 13524", "generations=0"}, 0);
    for (const int row : {0, 1})
        paintSolution(painter, slice(box, row, 2).adjusted(3, 0, -3, 0), *boards, {0, row}, true);
}

} // namespace glasstable::ui
