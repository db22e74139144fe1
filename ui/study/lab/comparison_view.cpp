#include "ui/study/lab/comparison_view.h"

#include "core/base/input_error.h"
#include "ui/inspectors/catalog/figure_files.h"
#include "ui/study/lab/comparison_figures.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/flow_layout.h"

#include <QEvent>
#include <QFileInfo>
#include <QMenu>
#include <QProgressBar>
#include <QScrollArea>
#include <QSpinBox>

namespace glasstable::ui {
namespace {

std::string comparisonFile(const lab::Comparison& comparison, const QString& format)
{
    if (format == "csv")
        return comparison.toCsv();
    const PaintingAppearance look(false);
    return figureFile(comparisonFigure(comparison), format).toStdString();
}

} // namespace

ComparisonView::ComparisonView(LabSettings& settings)
    : m_settings(settings), m_variants(new FlowLayout(grid / 2)),
      m_add(makeButton(translated("Compare with"), "addVariant", "list")),
      m_runs(makeSpinBox("labRuns", translated("Seeds"), lab::Experiment::minRuns,
                         lab::Experiment::maxRuns, settings.runs)),
      m_run(makeButton(translated("Run"), "runComparison")),
      m_export(makeButton(translated("Export…"), "exportComparison")), m_progress(new QProgressBar),
      m_status(withName(makeParagraph({}, "muted"), "labStatus")),
      m_verdict(withName(makeParagraph({}, "reading"), "labVerdict")),
      m_best(withName(new LineChart(true), "bestChart", translated("Mean best fitness"))),
      m_solved(withName(new LineChart(true), "solvedChart", translated("Reached the optimum"))),
      m_table(new Picture({},
                          [this](QPainter& painter, const QRectF& box) {
                              if (m_comparison)
                                  rowsFigure(resultRows(*m_comparison), box.width()).paint(painter);
                          })),
      m_method(withName(makeParagraph({}, "muted"), "labMethod")), m_controls(makeControls()),
      m_results(makeResults())
{
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(translated("Progress"));
    QSizePolicy policy = m_progress->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_progress->setSizePolicy(policy);
    setLayout(
        makeColumn({m_controls, m_progress, m_status, {makeScroller(m_results), 1}}, grid / 2));
    setFocusProxy(m_run);
    m_results->hide();
    showRunning({});

    connect(&m_worker, &Worker::progressed, this,
            [this] { m_progress->setValue(static_cast<int>(m_worker.progress())); });
    connect(&m_worker, &Worker::failed, this, [this](const Text& cause) {
        showRunning({});
        Q_EMIT failed(cause);
    });
    connect(
        makeAction(this, "exportLab", translated("Export this figure"), {}, {Qt::CTRL | Qt::Key_E}),
        &QAction::triggered, this, &ComparisonView::askToExport);
}

void ComparisonView::start()
{
    const lab::Experiment experiment = m_settings.experiment();
    const QSignalBlocker quiet(m_runs);
    if (m_runs->value() != experiment.runs)
        m_runs->setValue(experiment.runs);
    listVariants();
    m_progress->setRange(0, experiment.runs * static_cast<int>(experiment.variants.size() + 1));
    m_progress->setValue(0);
    m_worker.start([experiment](const Job& job) { return lab::compare(experiment, job); },
                   [this](const lab::Comparison& result) { showComparison(result); });
    showRunning({});
}

void ComparisonView::stop()
{
    if (!isRunning())
        return;
    m_worker.cancel();
    showRunning(m_comparison
                    ? Text("The comparison was stopped. These are the results of the previous one.")
                    : Text("The comparison was stopped."));
}

void ComparisonView::setPresenting(bool presenting)
{
    m_controls->setVisible(!presenting);
}

void ComparisonView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange)
        fitTable();
    QWidget::changeEvent(event);
}

QWidget* ComparisonView::makeControls()
{
    m_add->setMenu(new QMenu(m_add));
    addChoices();
    m_runs->setAlignment(Qt::AlignRight);
    m_runs->setSingleStep(50);
    connect(m_runs, &QSpinBox::valueChanged, this, [this](int runs) {
        m_settings.runs = runs;
        Q_EMIT edited();
    });
    connect(m_run, &QPushButton::clicked, this, [this] {
        if (isRunning())
            stop();
        else
            Q_EMIT edited();
    });
    connect(m_export, &QPushButton::clicked, this, &ComparisonView::askToExport);
    return makeWidget(makeColumn(
        {makeRow({m_add, nullptr, makeLabel(translated("Seeds")), m_runs, m_run, m_export}),
         m_variants},
        grid / 2));
}

QWidget* ComparisonView::makeResults()
{
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_table->setAccessibleName(translated("Results"));
    m_best->setMinimumHeight(22 * grid);
    return makeWidget(makeColumn(
        {m_verdict, {makeRow({{m_best, 1}, {m_solved, 1}}), 1}, m_table, m_method}, grid * 3 / 4));
}

void ComparisonView::addChoices()
{
    const auto offer = [this](const QString& title, const std::string& variant) {
        QAction* action = m_add->menu()->addAction(title, this, [this, variant] {
            m_settings.variants.push_back(variant.empty() ? m_settings.pinned() : variant);
            if (variant.empty())
                Q_EMIT announced(Text("These settings are kept as a curve of their own. Now change "
                                      "the settings on the left."));
            Q_EMIT edited();
        });
        action->setObjectName(QString::fromStdString("variant_" + variant));
        connect(m_add->menu(), &QMenu::aboutToShow, action, [this, action, variant] {
            action->setEnabled(std::ranges::count(m_settings.variants, variant) == 0);
        });
    };
    offer(translated("Hill climbing"), "hill_climbing");
    offer(translated("Simulated annealing"), "annealing");
    offer(translated("No crossover"), "crossover_rate=0");
    offer(translated("No mutation"), "mutation_rate=0");
    offer(translated("A copy of the present settings"), "");
}

void ComparisonView::listVariants()
{
    constexpr int maxChipWidth = 300;
    clearLayout(m_variants);
    const lab::Experiment experiment = m_settings.experiment();
    QWidget* previous = m_export;
    for (int index = 0; index < std::ssize(experiment.variants); ++index) {
        const Text title = lab::variantTitle(experiment, experiment.variants[index]);
        const QString words =
            fontMetrics().elidedText(translated(title), Qt::ElideRight, scaled(maxChipWidth));
        QPushButton* chip = makeButton(words + "  ×", "removeVariant", "small");
        chip->setAccessibleName(translated(Text("Remove \"%1\"").arg(title)));
        chip->setToolTip(chip->accessibleName());
        connect(chip, &QPushButton::clicked, this, [this, index] {
            m_settings.variants.erase(m_settings.variants.begin() + index);
            m_runs->setFocus();
            Q_EMIT edited();
        });
        m_variants->addWidget(chip);
        chip->show();
        setTabOrder(std::exchange(previous, chip), chip);
    }
    m_add->setEnabled(experiment.variants.size() < lab::Experiment::maxVariants);
}

void ComparisonView::showRunning(const Text& status)
{
    m_run->setText(isRunning() ? translated("Stop") : translated("Run"));
    m_progress->setVisible(isRunning());
    m_export->setEnabled(m_comparison.has_value());
    showIfAny(*m_status, status);
}

void ComparisonView::showComparison(const lab::Comparison& comparison)
{
    m_comparison = comparison;
    m_verdict->setText(translated(comparison.verdict()));
    m_method->setText(translated(
        Text::sentences({Text("%1.").arg(comparison.problemTitle), comparison.method()})));
    plotBestFitness(*m_best, comparison);
    plotSolvedShare(*m_solved, comparison);
    std::vector<Text> rows;
    for (const std::vector<Text>& cells : comparison.table().rows)
        rows.push_back(Text::list(cells));
    m_table->setAccessibleDescription(translated(Text::lines(rows)));
    fitTable();
    m_results->show();
    showRunning({});
    announce(m_verdict);
}

void ComparisonView::fitTable()
{
    if (!m_comparison)
        return;
    m_table->setFixedHeight(qCeil(rowsFigure(resultRows(*m_comparison)).size.height()));
    m_table->update();
}

void ComparisonView::askToExport()
{
    if (!m_comparison)
        return;
    askForFileToSave(this, translated("Export the results"),
                     {{"SVG", "svg"}, {"PNG", "png"}, {"PDF", "pdf"}, {"CSV", "csv"}},
                     QString::fromStdString(m_comparison->experiment.problem),
                     [this](const QString& path) { exportTo(path); });
}

void ComparisonView::exportTo(const QString& path)
{
    if (!m_comparison)
        return;
    try {
        const std::string contents =
            comparisonFile(*m_comparison, QFileInfo(path).suffix().toLower());
        const UserFilePtr file = host().outputFile(path.toStdString(), {});
        Q_EMIT announced(saveFile(*file, contents));
    } catch (const InputError& error) {
        Q_EMIT announced(error.message());
    }
}

} // namespace glasstable::ui
