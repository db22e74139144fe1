#include "ui/study/training/training_page.h"

#include "ai/trace/learning/learning_narrator.h"
#include "ui/inspectors/learning/learning_inspector.h"
#include "ui/inspectors/learning/value_map_painter.h"
#include "ui/match/trace_view.h"
#include "ui/study/training/training_form.h"
#include "ui/study/training/training_runs.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QApplication>
#include <QComboBox>
#include <QEvent>
#include <QScrollArea>
#include <QStackedWidget>

namespace glasstable::ui {
namespace {

constexpr int formWidth = 260;

QWidget* makeIntroduction(QLabel* words)
{
    QLabel* rule = makeParagraph(translated("Q(S, A) ← Q(S, A) + α [R + γ max Q(S′, a) − Q(S, A)]"),
                                 "subtitle");
    rule->setAlignment(Qt::AlignCenter);
    words->setAlignment(Qt::AlignCenter);
    auto* sketch = new Picture({200, 150}, paintLearningSketch);
    return makeWidget(
        makeColumn({nullptr, makeRow({nullptr, sketch, nullptr}), rule, words, nullptr}, 2 * grid,
                   {6 * grid, 0, 6 * grid, 0}));
}

Text lineFor(const TrainingRuns::Run& run, std::size_t index)
{
    const LearningParameters& parameters = run.plan.parameters;
    const Text line = Text("Run %1: %2 · α %3 · γ %4 · ε %5 · seed %6")
                          .arg(index + 1)
                          .arg(run.title)
                          .arg((parameters.decays ? Text("%1 falling") : Text("%1"))
                                   .arg(briefNumber(parameters.learningRate)))
                          .arg(briefNumber(parameters.discount))
                          .arg(briefNumber(parameters.epsilon))
                          .arg(std::to_string(run.plan.seed));
    return run.isSaved ? Text("%1 (saved)").arg(line) : line;
}

} // namespace

TrainingPage::TrainingPage(QWidget& window, const Catalog& catalog)
    : m_window(window), m_runs(TrainingRuns::of(window, catalog)),
      m_train(makeButton({}, "train", this, &TrainingPage::trainOrStop, "primary")),
      m_fault(withName(makeParagraph({}, "error"), "fault")),
      m_list(withName(new QComboBox, "runs", translated("Runs"))),
      m_save(
          makeButton(translated("Save the policy…"), "savePolicy", this, &TrainingPage::askToSave)),
      m_play(makeButton(translated("Play against it"), "playPolicy", this,
                        [this] { m_runs.play(m_runs.shownIndex()); })),
      m_introduction(makeParagraph({}, "lead")), m_traces(new TraceView),
      m_stack(new QStackedWidget)
{
    setRole(this, "panel");
    setAttribute(Qt::WA_StyledBackground);
    m_fault->hide();
    auto* form = new TrainingForm(catalog, m_runs.request());
    m_controls = makeWidget(makeColumn({{makeScroller(form), 1}, m_fault, m_train}));
    m_controls->setFixedWidth(scaled(formWidth));
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_runRow = makeWidget(makeRow({{m_list, 1}, m_save, m_play}));
    m_stack->addWidget(makeIntroduction(m_introduction));
    m_stack->addWidget(m_traces);
    setLayout(makeRow({m_controls, {makeColumn({m_runRow, {m_stack, 1}}), 1}}, 2 * grid,
                      {2 * grid, grid * 3 / 2, 2 * grid, grid}));
    setFocusProxy(m_train);

    connect(m_list, &QComboBox::currentIndexChanged, &m_runs, &TrainingRuns::show);
    connect(&m_runs, &TrainingRuns::changed, this, &TrainingPage::refresh);
    connect(&m_runs, &TrainingRuns::announced, this, &StudyPage::announced);
    connect(&m_runs, &TrainingRuns::gameReady, this, &StudyPage::gameRequested);
    refresh();
}

StudyPage* TrainingPage::remade() const
{
    return new TrainingPage(m_window, m_runs.catalog());
}

void TrainingPage::setPresenting(bool presenting)
{
    m_isPresenting = presenting;
    m_controls->setVisible(!presenting);
    refresh();
}

void TrainingPage::changeEvent(QEvent* event)
{
    if (m_controls && event->type() == QEvent::StyleChange)
        m_controls->setFixedWidth(scaled(formWidth));
    StudyPage::changeEvent(event);
}

void TrainingPage::trainOrStop()
{
    m_train->setFocus(); // A click leaves the focus in the form, where Home would edit a setting.
    if (m_runs.isTraining()) {
        m_runs.stop();
        return;
    }
    try {
        m_fault->hide();
        m_runs.start();
    } catch (const InputError& error) {
        showIfAny(*m_fault, error.message());
        announce(m_fault);
    }
}

void TrainingPage::askToSave()
{
    const QString game = QString::fromStdString(m_runs.shown()->result.policy->game);
    askForFileToSave(this, translated("Save the policy"), translated("Policy files"), "json",
                     game + "-policy.json", [this, run = m_runs.shownIndex()](const QString& path) {
                         m_runs.save(run, path);
                     });
}

void TrainingPage::refresh()
{
    const TrainingRuns::Run* run = m_runs.shown();
    m_train->setText(translated(m_runs.isTraining() ? Text("Stop training") : Text("Train")));
    m_runRow->setVisible(run && !m_isPresenting);
    for (QPushButton* button : {m_save, m_play}) {
        button->setVisible(run && std::holds_alternative<Setup>(run->plan.world));
        button->setEnabled(run && run->result.policy);
    }
    listRuns();
    m_introduction->setText(translated(
        run ? Text("Training has begun. The curve appears when its first point has been measured.")
            : Text(
                "Q-learning learns the value of each action from rewards alone. Choose a game or "
                "a grid world, and press Train. You can then step through single updates with "
                "their numbers.")));
    const bool hasTrace = run && run->result.trace;
    m_stack->setCurrentIndex(hasTrace ? 1 : 0);
    if (hasTrace && run->result.trace != m_trace)
        showTrace(run->result.trace);
    // When a run ends, the keys go from the button to the steps.
    if (std::exchange(m_wasTraining, m_runs.isTraining()) && !m_wasTraining && m_train->hasFocus())
        m_traces->setFocus();
}

/// A later report of the same run only adds updates, so the reader keeps their place in it.
void TrainingPage::showTrace(const LearningTracePtr& trace)
{
    const auto* inspector = m_traces->findChild<LearningInspector*>();
    const bool isSameRun = std::exchange(m_tracedRun, m_runs.shownIndex()) == m_runs.shownIndex();
    std::optional<int> place;
    if (isSameRun && inspector && inspector->isVisibleTo(m_traces)) {
        const int step = inspector->stepBar()->step();
        place = step < m_trace->lastStep() ? step : trace->lastStep();
    }
    m_trace = trace;
    m_traces->setTraces({trace}, {}, false);
    if (!place)
        return;
    QWidget* focused = QApplication::focusWidget();
    m_traces->showStep(place);
    if (focused)
        focused->setFocus();
}

/// Lines are changed in place, so that an open list stays open while a run reports.
void TrainingPage::listRuns()
{
    const QSignalBlocker quiet(m_list);
    const std::vector<TrainingRuns::Run>& runs = m_runs.runs();
    while (m_list->count() > std::ssize(runs))
        m_list->removeItem(m_list->count() - 1);
    for (int index = 0; index < std::ssize(runs); ++index) {
        const QString line = translated(lineFor(runs[index], index));
        if (index < m_list->count())
            m_list->setItemText(index, line);
        else
            m_list->addItem(line);
    }
    if (m_list->currentIndex() != m_runs.shownIndex())
        m_list->setCurrentIndex(m_runs.shownIndex());
    m_list->setToolTip(m_list->currentText());
}

} // namespace glasstable::ui
