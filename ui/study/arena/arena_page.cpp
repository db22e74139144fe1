#include "ui/study/arena/arena_page.h"

#include "ui/inspectors/interval_painter.h"
#include "ui/study/arena/arena_form.h"
#include "ui/study/arena/audit_button.h"
#include "ui/study/arena/change_list.h"
#include "ui/study/arena/cross_table.h"
#include "ui/study/arena/game_list.h"
#include "ui/study/arena/run_folder.h"
#include "ui/study/arena/worst_list.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/confirmation.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/host.h"
#include "ui/widgets/line_chart.h"

#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

#include <nlohmann/json.hpp>

#include <cmath>

namespace glasstable::ui {

namespace {

constexpr int colourCount = 8;

enum ResultsTab : std::uint8_t { ScoresTab, ChangesTab, PrintedTab };

std::function<QColor()> colourOf(int standing)
{
    return [standing] { return theme().seatInk(standing % colourCount); };
}

/// Paints the empty page's illustration, which shows no real data: two narrowing intervals.
void paintSketch(QPainter& painter, const QRectF& box)
{
    for (const int line : {0, 1}) {
        const double middle = box.top() + box.height() * (line == 0 ? 0.38 : 0.62);
        QPolygonF band;
        for (int along = 0; along <= 40; ++along) {
            const double x = box.left() + box.width() * along / 40;
            const double margin = box.height() * 0.36 / std::sqrt(1 + along);
            band.append({x, middle - margin});
            band.prepend({x, middle + margin});
        }
        QPainterPath outline;
        outline.addPolygon(band);
        painter.fillPath(outline, withAlpha(colourOf(line)(), 0.25));
        painter.fillRect(QRectF(box.left(), middle - 1, box.width(), 2), colourOf(line)());
    }
}

QWidget* makeInvitation()
{
    auto* sketch = new Picture({420, 200}, paintSketch);
    QLabel* words = makeParagraph(
        translated(
            "Choose the agents and press Run. The agents play each deal from every seat, so they "
            "all get the same cards. Their scores and 95% confidence intervals will appear here."),
        "lead");
    words->setAlignment(Qt::AlignCenter);
    QVBoxLayout* column =
        makeColumn({nullptr, sketch, words, nullptr}, 2 * grid, {16 * grid, 0, 16 * grid, 0});
    column->setAlignment(sketch, Qt::AlignHCenter);
    return makeWidget(column);
}

/// QTabBar loses a pending layout when a tab is given the visibility that it already has.
void showTab(QTabBar& tabs, int tab, bool isShown)
{
    if (tabs.isTabVisible(tab) != isShown)
        tabs.setTabVisible(tab, isShown);
    tabs.updateGeometry();
}

/// How many games each agent has forfeited; empty if none has.
Text forfeitCounts(const Contest& contest)
{
    std::vector<Text> counts;
    for (const AgentSpec& agent : contest.agents()) {
        if (const std::uint64_t forfeits = contest.forfeitsOf(agent); forfeits > 0)
            counts.push_back(Text("%1 by %2").arg(forfeits).arg(contest.titleOf(agent)));
    }
    return counts.empty() ? Text() : Text("Forfeits: %1.").arg(Text::list(counts));
}

/// Gives the version of each saved agent, and what it was in the baseline if that differs.
Text versionsOf(const KeptRun& run, const KeptRun* baseline)
{
    std::vector<Text> sentences;
    sentences.reserve(run.versions.size());
    for (const auto& [name, version] : run.versions) {
        const std::string before =
            baseline && baseline->versions.contains(name) ? baseline->versions.at(name) : version;
        sentences.push_back(before == version
                                ? Text("The source of %1 is version %2.").arg(name).arg(version)
                                : Text("The source of %1 is version %2, and was %3.")
                                      .arg(name)
                                      .arg(version)
                                      .arg(before));
    }
    return Text::sentences(sentences);
}

} // namespace

ArenaPage::ArenaPage(const Catalog& catalog, ArenaRun& run)
    : m_catalog(catalog), m_run(run), m_fault(withName(makeParagraph({}, "error"), "fault")),
      m_verdict(withName(makeParagraph({}, "subtitle"), "verdict")),
      m_status(withName(makeParagraph({}, "muted"), "arenaStatus")),
      m_entrants(withName(makeParagraph({}, "muted"), "arenaEntrants")),
      m_forfeits(withName(makeParagraph({}, "chip"), "forfeits")),
      m_error(withName(makeParagraph({}, "error"), "arenaError")),
      m_runs(withName(new QComboBox, "arenaRuns", translated("Which run to show"))),
      m_progress(new QProgressBar), m_body(new QStackedWidget), m_chart(new LineChart(true)),
      m_standings(new RowCanvas), m_pairings(new RowCanvas),
      m_comparison(withName(makeParagraph({}, "reading"), "comparison")),
      m_views(withName(new QTabBar, "arenaViews")), m_changes(new ChangeList(run)),
      m_printed(makeTextBox("printed", translated("Printed output")))
{
    setRole(m_body, "panel");
    m_body->addWidget(makeInvitation());
    m_body->addWidget(makeResults());
    setLayout(makeRow({{makeControls(), 3}, {m_body, 7}}, 0));
    setFocusProxy(m_start);

    connect(&run, &ArenaRun::changed, this, &ArenaPage::refresh);
    connect(&run, &ArenaRun::failed, this, &StudyPage::announced);
    connect(&run, &ArenaRun::switched, this, &ArenaPage::listRuns);
    connect(m_runs, &QComboBox::activated, &run, &ArenaRun::show);
    run.loadKeptRuns();
    listRuns();
    refresh();
}

void ArenaPage::exportTo(const QString& path)
{
    try {
        const Contest& contest = *m_run.contest();
        const UserFilePtr file = host().outputFile(path.toStdString(), {});
        Q_EMIT announced(saveFile(*file, path.endsWith(".json", Qt::CaseInsensitive)
                                             ? contest.toJson().dump(1) + "\n"
                                             : contest.toCsv()));
    } catch (const InputError& error) {
        Q_EMIT announced(error.message());
    }
}

QWidget* ArenaPage::makeControls()
{
    m_fault->hide();
    m_start = makeButton(
        translated("Run"), "runArena", this, [this] { attempt([this] { m_run.start(); }); },
        "primary");
    m_start->setAutoDefault(true);
    m_pause = makeButton({}, "stopArena", this, [this] {
        attempt([this] { m_run.isRunning() ? m_run.stop() : m_run.resume(); });
    });
    m_compare = makeButton({}, "compareRuns", this,
                           [this] { attempt([this] { m_run.compareWith(m_run.shownRun()); }); });
    m_compare->setToolTip(translated("Play the same deals with your agents as they are now"));

    return makeWidget(makeColumn({makeLabel(translated(title()), "title"),
                                  makeScroller(new ArenaForm(m_catalog, m_run.request())), m_fault,
                                  makeRow({m_start, m_pause}), m_compare},
                                 grid, {2 * grid, grid, 2 * grid, 2 * grid}));
}

QWidget* ArenaPage::makeResults()
{
    m_runs->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    // A long command or path must not widen the page.
    for (QLabel* label : {m_verdict, m_entrants, m_forfeits, m_comparison})
        label->setMinimumWidth(20 * grid);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(translated("Progress"));
    m_chart->setAccessibleName(translated("The scores, by games played"));
    m_standings->setAccessibleName(translated("Results"));
    m_pairings->setAccessibleName(translated("Each agent's score against each opponent"));

    auto* audit = new AuditButton(m_run);
    connect(audit, &AuditButton::auditRequested, this, &ArenaPage::auditRequested);
    QHBoxLayout* heading = makeRow({{m_verdict, 1}, audit});
    for (const char* suffix : {"csv", "json"}) {
        const QString kind = QString(suffix).toUpper();
        QPushButton* button =
            makeButton(translated(Text("Export %1…").arg(kind.toStdString())), suffix, "small");
        connect(button, &QPushButton::clicked, this, [this, kind, suffix] {
            askForFileToSave(this, translated("Export the results"), kind, suffix, "arena",
                             [this](const QString& path) { exportTo(path); });
        });
        heading->addWidget(button);
    }

    QWidget* figures = makeWidget(makeColumn({{m_chart, 5}, {m_standings, 3}, {m_pairings, 3}}));
    // In a small window the figures scroll, so that the chart stays readable.
    m_chart->setMinimumHeight(20 * grid);
    QPushButton* remove = makeButton(translated("Delete this run…"), "deleteRun", this,
                                     &ArenaPage::askToDelete, "small");
    QHBoxLayout* status = makeRow({{m_status, 1}, m_runs, remove});
    QHBoxLayout* lower =
        makeRow({{makeViews(makeScroller(figures)), 3}, {makeLists(), 1}}, 2 * grid);
    return makeWidget(makeColumn(
        {heading, status, m_entrants, m_comparison, m_progress, m_forfeits, m_error, {lower, 1}},
        grid, {2 * grid, grid * 3 / 2, 2 * grid, 2 * grid}));
}

QWidget* ArenaPage::makeViews(QWidget* figures)
{
    auto* pages = new QStackedWidget;
    for (QWidget* page : std::initializer_list<QWidget*>{figures, m_changes, m_printed})
        pages->addWidget(page);
    m_views->setDrawBase(false);
    m_views->setExpanding(false);
    for (const Text& name : {Text("Scores"), Text("Changed deals"), Text("Printed output")})
        m_views->addTab(translated(name));
    connect(m_views, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    return makeWidget(makeColumn({m_views, {pages, 1}}, grid / 2));
}

QWidget* ArenaPage::makeLists()
{
    auto* games = new GameList(m_run);
    auto* worst = new WorstList(m_run);
    connect(games, &GameList::gameRequested, this, &StudyPage::gameRequested);
    connect(worst, &WorstList::decisionChosen, this, &StudyPage::reviewRequested);
    connect(worst, &WorstList::auditRequested, this, &ArenaPage::auditRequested);
    connect(games, &GameList::announced, this, &StudyPage::announced);
    connect(m_changes, &ChangeList::gameChosen, games, &GameList::openGameOf);
    auto* pages = new QStackedWidget;
    pages->addWidget(games);
    pages->addWidget(worst);
    auto* tabs = withName(new QTabBar, "arenaLists");
    tabs->setDrawBase(false);
    tabs->setUsesScrollButtons(false);
    tabs->addTab(translated("Games"));
    tabs->addTab(translated("Worst decisions"));
    connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    tabs->setCurrentIndex(m_run.contest() && m_run.worst().games() > 0 ? 1 : 0);
    return makeWidget(makeColumn({tabs, pages}, grid / 2));
}

void ArenaPage::attempt(const std::function<void()>& act)
{
    try {
        m_fault->hide();
        act();
    } catch (const InputError& error) {
        showIfAny(*m_fault, error.message());
    }
}

void ArenaPage::askToDelete()
{
    askToConfirm(this,
                 {Text("Delete the run of %1?").arg(startTimeOf(m_run.shown()).toStdString()),
                  Text("Its results and its games are lost, and no run can be compared with it."),
                  Text("Delete")},
                 [this] { attempt([this] { m_run.removeShown(); }); });
}

void ArenaPage::refresh()
{
    const Contest* contest = m_run.contest();
    m_body->setCurrentIndex(contest ? 1 : 0);
    m_pause->setText(m_run.isRunning() ? translated("Stop") : translated("Resume"));
    m_pause->setVisible(contest && !contest->isFinished());
    m_compare->setVisible(contest && !m_run.shown().versions.empty() && !m_run.isRunning()
                          && contest->dealsPlayed() > 0);
    m_compare->setText(m_run.shownRun() == m_run.runCount() - 1
                           ? translated("Compare with the last run")
                           : translated("Compare with this run"));
    if (!contest)
        return;

    const ArenaPlan& plan = contest->bouts().front().plan;
    const std::uint64_t gamesPerDeal = plan.rotations() * contest->bouts().size();
    const Text status = Text("%1  ·  %2 of %3 games  ·  seed %4")
                            .arg(plan.setup.entry->info().title)
                            .arg(contest->dealsPlayed() * gamesPerDeal)
                            .arg(contest->deals() * gamesPerDeal)
                            .arg(std::to_string(plan.setup.seed));
    m_status->setText(translated(status));
    m_entrants->setText(translated(
        Text::sentences({contest->description(), versionsOf(m_run.shown(), m_run.baseline())})));
    showIfAny(*m_forfeits, Text::sentences({forfeitCounts(*contest), m_run.shown().firstForfeit}));
    showIfAny(*m_error, m_run.error().isEmpty()
                            ? Text()
                            : Text("The run was stopped by an error. %1").arg(m_run.error()));
    m_progress->setRange(0, static_cast<int>(contest->deals()));
    m_progress->setValue(static_cast<int>(contest->dealsPlayed()));

    const Text verdict = contest->verdict();
    m_verdict->setText(translated(verdict.isEmpty()       ? Text("Results")
                                  : contest->isFinished() ? verdict
                                                          : Text("So far: %1").arg(verdict)));
    drawChart();
    listStandings();
    showComparison();
    showPrinted();
    if (!m_views->isTabVisible(m_views->currentIndex()))
        m_views->setCurrentIndex(ScoresTab);
    m_views->setVisible(m_views->isTabVisible(ChangesTab) || m_views->isTabVisible(PrintedTab));
}

void ArenaPage::showComparison()
{
    const KeptRun* baseline = m_run.baseline();
    const std::optional<RunComparison> comparison =
        baseline ? RunComparison::of(m_run.shown(), *baseline) : std::nullopt;
    const bool isShown = comparison && comparison->deals > 0;
    showTab(*m_views, ChangesTab, isShown);
    m_comparison->setVisible(isShown);
    if (!isShown)
        return;
    m_changes->showComparison(*comparison);
    m_comparison->setText(translated(Text("Compared with the run of %1. %2")
                                         .arg(startTimeOf(*baseline).toStdString())
                                         .arg(comparison->verdict)));
}

void ArenaPage::showPrinted()
{
    const QString text = QString::fromStdString(m_run.shown().printed.text());
    showTab(*m_views, PrintedTab, !text.isEmpty());
    // Only the new part is added, so that the reader keeps their place.
    if (const QString old = m_printed->toPlainText(); text.startsWith(old)) {
        QTextCursor end(m_printed->document());
        end.movePosition(QTextCursor::End);
        end.insertText(text.mid(old.size()));
    } else {
        m_printed->setPlainText(text);
    }
}

void ArenaPage::listRuns()
{
    const std::array kinds{Text("Match"), Text("Sweep"), Text("League")};
    m_runs->clear();
    for (int run = 0; run < m_run.runCount(); ++run) {
        const Contest& contest = m_run.runAt(run).contest;
        m_runs->addItem(translated(Text("%1: %2, %3")
                                       .arg(startTimeOf(m_run.runAt(run)).toStdString())
                                       .arg(contest.bouts().front().plan.setup.entry->info().title)
                                       .arg(kinds.at(static_cast<std::size_t>(contest.kind())))));
        m_runs->setItemData(run, "<p>" + translated(contest.description()).toHtmlEscaped() + "</p>",
                            Qt::ToolTipRole);
    }
    m_runs->setCurrentIndex(m_run.shownRun());
    m_runs->setVisible(m_run.runCount() > 1);
}

void ArenaPage::drawChart()
{
    const Contest& contest = *m_run.contest();
    std::vector<LineChart::Line> lines;
    for (const Contest::Standing& standing : contest.standings()) {
        const auto index = static_cast<int>(lines.size());
        LineChart::Line line{translated(standing.name),
                             colourOf(index),
                             static_cast<Qt::PenStyle>(Qt::SolidLine + index % 3),
                             {},
                             true};
        for (const ArenaRun::Moment& moment : m_run.shown().history) {
            const ScoreTally& tally = moment.standings[index];
            line.steps.push_back(static_cast<double>(moment.games));
            line.values.push_back(tally.score());
            line.band.emplace_back(tally.interval().low, tally.interval().high);
        }
        lines.push_back(std::move(line));
    }
    const int games =
        static_cast<int>(contest.dealsPlayed()) * contest.bouts().front().plan.rotations();
    m_chart->setLines(std::move(lines), 0, (games + 3) / 4 * 4);
}

void ArenaPage::listStandings()
{
    const Contest& contest = *m_run.contest();
    std::vector<IntervalPainter::Row> rows;
    for (const auto& [name, tally] : contest.standings())
        rows.push_back({translated(name), tally.games(), tally.score(), tally.interval().low,
                        tally.interval().high, colourOf(static_cast<int>(rows.size()))});
    if (contest.kind() != Contest::Kind::Sweep)
        std::ranges::stable_sort(rows, std::greater(), &IntervalPainter::Row::mean);
    m_standings->setRows(std::make_unique<IntervalPainter>(
        QStringList{translated("Agent"), translated("Games"), translated("Score")},
        std::move(rows)));

    m_pairings->setVisible(contest.kind() == Contest::Kind::League);
    if (contest.kind() == Contest::Kind::League)
        m_pairings->setRows(std::make_unique<CrossTable>(contest));
}

} // namespace glasstable::ui
