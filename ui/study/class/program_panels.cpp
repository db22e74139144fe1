#include "ui/study/class/program_panels.h"

#include "ai/evaluation/league/league_plan.h"
#include "ai/teaching/assignments.h"
#include "ui/study/arena/member_list.h"
#include "ui/study/class/class_settings.h"
#include "ui/study/class/output_folder_dialog.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/option_editor.h"
#include "ui/widgets/player_editor.h"
#include "ui/widgets/saved_agents.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>

namespace glasstable::ui {

SubmissionsPanel::SubmissionsPanel(ClassWork& classWork, ClassTask task, ProgramOrder& order)
    : TaskPanel(classWork, task), m_order(order)
{
    form().addHeading(Text("Agents"));
    form().addPath("programs", Text("Submissions"), ClassForm::PathKind::ZipOrFolder,
                   order.submissions);
    const Catalog& catalog = work().catalog();
    auto* games = withName(new QComboBox, "classGame");
    for (const GameEntry& entry : catalog.games)
        games->addItem(translated(entry.info().title));
    games->setCurrentIndex(static_cast<int>(order.setup.entry - catalog.games.data()));
    connect(games, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_order.setup = classSetupFor(work().catalog().games[index]);
        showPlayers();
        showRules();
    });
    form().addRow(Text("Game"), games);
}

void SubmissionsPanel::addMoreOptions()
{
    ClassForm* more = form().addFoldedPart("moreOptions", Text("Rules and more options"));
    m_rules = more->addPart();
    m_seed = more->addText("classSeed", Text("Seed"), m_order.seed, Text("A new one"));
    more->addText("programName", Text("File to run"), m_order.programName, Text("Automatic"));
    more->addNumber("secondsPerMove", Text("Seconds for a move"), m_order.timeLimitSeconds, 1, 600);
    more->addSwitch("noSandbox", Text("Run without the sandbox"), m_order.isUnconfined);
    more->addHelp(Text("Without the sandbox, a submission can read and change all your files."));
    showPlayers();
    showRules();
}

void SubmissionsPanel::drawSeed()
{
    m_seed->setText(QString::number(freshGradingSeed()));
}

void SubmissionsPanel::showRules()
{
    clearLayout(m_rules->layout());
    Setup& setup = m_order.setup;
    const GameInfo& info = setup.entry->info();
    if (info.minSeats < info.maxSeats) {
        QSpinBox* seats =
            makeSpinBox("seatCount", {}, info.minSeats, info.maxSeats, setup.seatCount());
        connect(seats, &QSpinBox::valueChanged, this, [&setup](int count) {
            const Player opponent = setup.seats.back();
            setup.seats.resize(static_cast<std::size_t>(count));
            std::ranges::fill(setup.seats, opponent);
        });
        m_rules->addRow(Text("Players"), seats);
    }
    for (const OptionSpec& spec : setup.rules.specs()) {
        auto* editor = new OptionEditor(spec, setup.rules.value(spec.name));
        connect(editor, &OptionEditor::edited, this, [this, &spec](const std::string& value) {
            attempt([&] { m_order.setup.rules.set(spec.name, value); });
        });
        m_rules->add(editor);
    }
}

GradePanel::GradePanel(ClassWork& classWork)
    : SubmissionsPanel(classWork, ClassTask::Grade, classWork.entries().grading.programs),
      m_opponent(form().addPart())
{
    GradeOrder& order = entries().grading;
    form().addNumber("classGames", Text("Games for each agent"), order.programs.games, 1, 100'000);
    m_cases = form().addPath("testCases", Text("Test cases"), ClassForm::PathKind::File,
                             order.cases, Text("Optional"));
    addWeights();
    addMoreOptions();
    addAssignmentCommand();
    addCommand("gradeAgents", Text("Grade the agents"), [this] {
        require(entries().grading.programs.submissions, Text("Choose the submissions first."));
        rememberGrading(entries().grading);
        work().start(ClassTask::Grade, [copy = entries().grading](const ClassWork::Run& run) {
            return outcomeOf(classHost().grade(copy, run.stop, run.report));
        });
    });
}

void GradePanel::addAssignmentCommand()
{
    auto* menu = new QMenu(this);
    for (const std::string_view name : assignmentNames) {
        const int index = m_algorithms->findData(QString::fromUtf8(name));
        const auto write = [this, name, index](const QString& folder) {
            attempt([&] {
                work().setOutcome(ClassTask::Grade, outcomeOf(classHost().writeAssignment(
                                                        folder.toStdString(), name)));
                m_cases->setText(folder + "/tests.jsonl");
                m_algorithms->setCurrentIndex(index);
                drawSeed();
            });
        };
        QAction* action = menu->addAction(m_algorithms->itemText(index), this, [this, write] {
            askForOutputFolder(this, Text("Choose a folder for the assignment"), write);
        });
        action->setObjectName("assignment_" + QString::fromUtf8(name));
    }
    addCommand(
        "setAssignment", Text("Set an assignment"), [] {}, "")
        ->setMenu(menu);
}

void GradePanel::showPlayers()
{
    clearLayout(m_opponent->layout());
    Setup& setup = entries().grading.programs.setup;
    auto* editor = new PlayerEditor(*setup.entry, PlayerEditor::Offer::Agents, setup.rules);
    editor->setPlayer(setup.seats.back());
    connect(editor, &PlayerEditor::edited, this,
            [&setup, editor] { setup.seats.back() = editor->player(); });
    m_opponent->add(
        makeWidget(makeRow({makeLabel(translated("Opponent")), {editor, 1}}, 2 * grid)));
}

void GradePanel::addWeights()
{
    GradeOrder& order = entries().grading;
    form().addHeading(Text("Weights in the mark"));
    form().addNumber("gameWeight", Text("Results of the games"), order.gameWeight, 0, 100);
    form().addNumber("caseWeight", Text("Test cases, if any"), order.caseWeight, 0, 100);
    QSpinBox* audit =
        form().addNumber("auditWeight", Text("Audit of the traces"), order.auditWeight, 0, 100);
    form().addNumber("treeWeight", Text("Test trees"), order.treeWeight, 0, 100);

    m_algorithms = withName(new QComboBox, "requiredAlgorithm");
    for (const auto& [name, title] : {std::pair("any", Text("Any algorithm")),
                                      {"minimax", Text("Minimax")},
                                      {"alphabeta", Text("Alpha-beta")},
                                      {"expectimax", Text("Expectimax")},
                                      {"mcts", Text("Monte Carlo tree search")},
                                      {"genetic", Text("Genetic algorithm")}})
        m_algorithms->addItem(translated(title), QString(name));
    m_algorithms->setCurrentIndex(m_algorithms->findData(QString::fromStdString(order.algorithm)));
    connect(m_algorithms, &QComboBox::currentIndexChanged, this, [this, &order, audit](int index) {
        order.algorithm = m_algorithms->currentData().toString().toStdString();
        // It is the audit that checks the algorithm.
        if (index > 0 && audit->value() == 0)
            audit->setValue(std::max(1, order.gameWeight));
    });
    form().addRow(Text("Algorithm that was set"), m_algorithms);
}

LeaguePanel::LeaguePanel(ClassWork& classWork)
    : SubmissionsPanel(classWork, ClassTask::League, classWork.entries().league.programs)
{
    LeagueOrder& order = entries().league;
    m_guests = form().addFoldedPart("leagueGuests", Text("Add built-in agents, or your own"),
                                    !entries().guests.members.empty());
    form().addHeading(Text("Schedule"));
    form().addNumber("classGames", Text("Games for each pair"), order.programs.games, 1, 100'000);
    form().addNumber("leagueOpponents", Text("Opponents for each agent"), order.opponents, 2,
                     LeaguePlan::maxEntrants);
    form().addPath("leagueFolder", Text("Folder for the games"), ClassForm::PathKind::Folder,
                   order.folder, Text("A new or empty folder"));
    form().addHelp(Text("If the folder holds a league that was stopped, play goes on from there."));
    addMoreOptions();
    addCommand("playLeague", Text("Play the league"), [this] { start(); });
    addCommand(
        "openLeague", Text("Show saved results"),
        [this] {
            require(entries().league.folder, Text("Choose a folder for the games first."));
            work().start(ClassTask::League,
                         [folder = entries().league.folder](const ClassWork::Run&) {
                             return outcomeOf(classHost().openLeague(folder));
                         });
        },
        "");
    connect(&SavedAgents::instance(), &SavedAgents::changed, this, &LeaguePanel::showPlayers,
            Qt::QueuedConnection);
}

void LeaguePanel::showPlayers()
{
    ArenaRequest& guests = entries().guests;
    const Setup& setup = entries().league.programs.setup;
    if (guests.setup.entry != setup.entry)
        guests.members.clear();
    guests.setup = setup;
    guests.followSavedAgents();
    clearLayout(m_guests->layout());
    m_guests->add(new MemberList(guests));
}

void LeaguePanel::start()
{
    LeagueOrder order = entries().league;
    order.agents = entries().guests.members;
    if (order.agents.empty())
        require(order.programs.submissions, Text("Choose the submissions first."));
    require(order.folder, Text("Choose a folder for the games first."));
    work().start(ClassTask::League, [order](const ClassWork::Run& run) {
        return outcomeOf(classHost().playLeague(order, run.stop, run.report));
    });
}

} // namespace glasstable::ui
