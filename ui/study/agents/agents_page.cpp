#include "ui/study/agents/agents_page.h"

#include "core/base/seeds.h"
#include "ui/study/arena/arena_run.h"
#include "ui/study/arena/run_folder.h"
#include "ui/theme/translated.h"
#include "ui/widgets/agent_dialog.h"
#include "ui/widgets/confirmation.h"
#include "ui/widgets/connection_test.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/saved_agents.h"

#include <QComboBox>
#include <QDir>
#include <QGridLayout>
#include <QListWidget>
#include <QScrollArea>
#include <QSettings>
#include <QStackedWidget>

namespace glasstable::ui {
namespace {

constexpr const char* lastAgentKey = "agents/last";

/// The setting that holds the game that was last chosen for an agent.
QString lastGameKey(const std::string& agentName)
{
    return "agents/games/" + QString::fromStdString(agentName);
}

QWidget* makeAgentsInvitation()
{
    QLabel* words = makeParagraph(
        translated("An agent is a program of yours that chooses moves, in any language. Start from "
                   "the kit, which has working agents in Python that you can change, or add a "
                   "program that you have already written."),
        "lead");
    words->setAlignment(Qt::AlignCenter);
    return makeWidget(makeColumn({nullptr, words, nullptr}, grid, {16 * grid, 0, 16 * grid, 0}));
}

Text factsAbout(const SavedAgent& agent, const AgentSpec& program)
{
    std::vector<Text> parameters;
    parameters.reserve(agent.parameters.size());
    for (const auto& [name, value, range] : agent.parameters) {
        const Text setting = Text::plain(std::string(name).append(" = ").append(value));
        parameters.push_back(range.empty() ? setting : Text("%1 (%2)").arg(setting).arg(range));
    }
    const int decimals = agent.timeLimitMs % 1000 == 0 ? 0 : 3;
    return Text::lines(
        {Text("Command: %1").arg(program.program.value().command),
         Text("Folder: %1").arg(agent.folder),
         agent.timeLimitMs == 0
             ? Text("No time limit")
             : Text("Seconds for a move: %1").arg(Number{agent.timeLimitMs / 1000.0, decimals}),
         parameters.empty() ? Text() : Text("Parameters: %1").arg(Text::list(parameters)),
         Text("On the command line: --agent %1").arg(program.toString())});
}

/// The folder itself if it is empty, and otherwise a name inside it that is not yet used.
QString folderForKit(const QDir& chosen)
{
    if (!chosen.exists() || chosen.isEmpty())
        return chosen.absolutePath();
    QString name = "my_agent";
    for (int number = 2; chosen.exists(name); ++number)
        name = "my_agent_" + QString::number(number);
    return chosen.absoluteFilePath(name);
}

} // namespace

AgentsPage::AgentsPage(const Catalog& catalog, ArenaRun& arena)
    : m_catalog(catalog), m_arena(arena),
      m_list(withName(new QListWidget, "agentList", translated("Your agents"))),
      m_fault(withName(makeParagraph({}, "error"), "agentsFault")), m_body(new QStackedWidget),
      m_name(withName(makeLabel({}, "title"), "agentTitle")),
      m_facts(withName(makeParagraph({}, "muted"), "agentFacts")),
      m_games(withName(new QComboBox, "gameToPlay", translated("Game"))),
      m_lastRun(withName(makeParagraph({}, "muted"), "lastRun")), m_test(new ConnectionTest)
{
    setRole(m_body, "panel");
    m_body->addWidget(makeAgentsInvitation());
    m_body->addWidget(makeScroller(makeDetails()));
    setLayout(makeRow({{makeList(), 3}, {m_body, 7}}, 0));
    setFocusProxy(m_list);

    connect(m_list, &QListWidget::currentRowChanged, this, &AgentsPage::showAgent);
    connect(m_games, &QComboBox::activated, this, [this] {
        QSettings().setValue(lastGameKey(selected()->name), m_games->currentData());
        showLastRun();
    });
    connect(&SavedAgents::instance(), &SavedAgents::changed, this, &AgentsPage::listAgents);
    connect(&arena, &ArenaRun::switched, this, &AgentsPage::showLastRun);
    arena.loadKeptRuns();
    listAgents();
}

void AgentsPage::startFromKit(const QString& folder)
{
    attempt([&] {
        SavedAgents& agents = SavedAgents::instance();
        const QString kit = folderForKit(QDir(folder));
        const SavedAgent agent{
            freeAgentName(QDir(kit).dirName().toStdString(), agents.all(), m_catalog),
            kit.toStdString(), "my_agent.py"};
        host().writeStarterKit(agent.folder);
        agents.save(agent);
        select(agent.name);
        m_test->showStatus(
            Text("The starter kit is now in %1. Read README.md there to get started.")
                .arg(agent.folder),
            "right");
    });
}

QWidget* AgentsPage::makeList()
{
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_fault->setMinimumWidth(20 * grid);
    QPushButton* kit = makeButton(
        translated("Start from the kit…"), "starterKit", this,
        [this] {
            askForFolder(this, translated("Choose a folder for the starter kit"),
                         [this](const QString& folder) { startFromKit(folder); });
        },
        "primary");
    QPushButton* add =
        makeButton(translated("Add an agent…"), "addAgent", this, [this] { edit({}); });
    return makeWidget(
        makeColumn({makeLabel(translated(title()), "title"), {m_list, 1}, m_fault, kit, add}, grid,
                   {2 * grid, grid, 2 * grid, 2 * grid}));
}

QWidget* AgentsPage::makeDetails()
{
    m_facts->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_facts->setMinimumWidth(20 * grid);
    m_name->setMinimumWidth(10 * grid);
    m_games->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QPushButton* change = makeButton(
        translated("Edit…"), "editAgent", this, [this] { edit(selected()->name); }, "small");
    QPushButton* remove =
        makeButton(translated("Remove"), "removeAgent", this, &AgentsPage::askToRemove, "small");
    return makeWidget(
        makeColumn({makeRow({{m_name, 1}, change, remove}), m_facts,
                    makeRow({makeLabel(translated("Game"), "caption"), m_games, nullptr}),
                    makeActions(), m_test, nullptr},
                   2 * grid, {3 * grid, 2 * grid, 3 * grid, 2 * grid}));
}

QLayout* AgentsPage::makeActions()
{
    auto* actions = new QGridLayout;
    actions->setHorizontalSpacing(2 * grid);
    actions->setVerticalSpacing(grid);
    actions->setColumnStretch(1, 1);
    const auto add = [this, actions](const Text& label, const char* name, QLabel* help,
                                     const std::function<void()>& act) {
        QPushButton* button =
            makeButton(translated(label), name, this, [this, act] { attempt(act); });
        const int row = actions->count() / 2;
        actions->addWidget(button, row, 0);
        actions->addWidget(help, row, 1);
        return button;
    };
    const auto explained = [](const Text& text) {
        return makeParagraph(translated(text), "muted");
    };
    add(Text("Test the connection"), "testAgent",
        explained(Text("Asks the agent for one move, and shows any error.")),
        [this] { m_test->start(game(), program()); });
    add(Text("Play against it"), "playAgent",
        explained(Text("Starts a game in which you see the agent's cards and traces.")),
        [this] { play(); });
    add(Text("Audit"), "auditAgent",
        explained(Text("Checks the agent's searches for bugs, and shows where each one is.")),
        [this] { Q_EMIT auditRequested(game(), program()); });
    add(Text("Run in the arena"), "arenaAgent",
        explained(Text("Plays %1 games against a built-in agent.").arg(ArenaRequest::trialGames)),
        [this] {
            m_arena.startTrial(game(), program());
            Q_EMIT arenaRequested();
        });
    m_compare = add(Text("Compare with the last run"), "compareAgent", m_lastRun, [this] {
        m_arena.compareWith(m_arena.lastRunOf(selected()->name, game()).value(), selected()->name);
        Q_EMIT arenaRequested();
    });
    return actions;
}

void AgentsPage::listAgents()
{
    const std::string last = QSettings().value(lastAgentKey).toString().toStdString();
    m_agents.clear();
    m_list->clear();
    m_fault->hide();
    try {
        m_agents = SavedAgents::instance().all();
    } catch (const InputError& error) {
        showIfAny(*m_fault, error.message());
    }
    for (const SavedAgent& agent : m_agents)
        m_list->addItem(QString::fromStdString(agent.name));
    m_body->setCurrentIndex(m_agents.empty() ? 0 : 1);
    select(last);
}

void AgentsPage::select(const std::string& name)
{
    const auto found = std::ranges::find(m_agents, name, &SavedAgent::name);
    m_list->setCurrentRow(found == m_agents.end() ? 0 : static_cast<int>(found - m_agents.begin()));
}

void AgentsPage::showAgent()
{
    const SavedAgent* agent = selected();
    if (!agent)
        return;
    QSettings().setValue(lastAgentKey, QString::fromStdString(agent->name));
    m_name->setText(QString::fromStdString(agent->name));
    // An agent of a game that this version lacks is offered every game.
    const bool hasGame = std::ranges::any_of(
        m_catalog.games, [agent](const GameEntry& entry) { return agent->plays(entry); });
    m_games->clear();
    for (const GameEntry& entry : m_catalog.games) {
        if (agent->plays(entry) || !hasGame)
            m_games->addItem(translated(entry.info().title),
                             QString::fromStdString(entry.info().id));
    }
    m_games->setCurrentIndex(
        std::max(0, m_games->findData(QSettings().value(lastGameKey(agent->name)))));
    m_facts->clear();
    m_test->showStatus({}, "reading");
    attempt([&] { m_facts->setText(translated(factsAbout(*agent, program()))); });
    showLastRun();
}

void AgentsPage::showLastRun()
{
    if (!selected())
        return;
    const std::optional<int> last = m_arena.lastRunOf(selected()->name, game());
    m_compare->setEnabled(last.has_value());
    m_lastRun->setText(translated(
        last ? Text("Plays the same deals as the run of %1, and shows what your edits changed.")
                   .arg(startTimeOf(m_arena.runAt(*last)).toStdString())
             : Text("After a run in the arena, this shows what your edits changed.")));
}

void AgentsPage::edit(const std::string& name)
{
    auto* dialog = new AgentDialog(name, name.empty() ? m_catalog.games.front() : game(), window());
    connect(dialog, &AgentDialog::saved, this,
            [this](const SavedAgent& agent) { select(agent.name); });
    dialog->open();
}

void AgentsPage::askToRemove()
{
    const std::string name = selected()->name;
    askToConfirm(this,
                 {Text("Remove %1 from your agents?").arg(name),
                  Text("Its folder, its games and its arena runs are not deleted."),
                  Text("Remove")},
                 [this, name] {
                     attempt([&] {
                         SavedAgents::instance().remove(name);
                         QSettings().remove(lastGameKey(name));
                     });
                 });
}

void AgentsPage::play()
{
    Setup setup = Setup::parse(game(), {}, {}, freshSeed());
    setup.seats.at(1) = program();
    Q_EMIT playRequested(Timeline(setup));
}

void AgentsPage::attempt(const std::function<void()>& act)
{
    try {
        act();
    } catch (const InputError& error) {
        Q_EMIT announced(error.message());
    }
}

const SavedAgent* AgentsPage::selected() const
{
    const int row = m_list->currentRow();
    return row >= 0 && row < std::ssize(m_agents) ? &m_agents[row] : nullptr;
}

const GameEntry& AgentsPage::game() const
{
    return m_catalog.find(m_games->currentData().toString().toStdString());
}

AgentSpec AgentsPage::program() const
{
    return SavedAgents::instance().programOf(*selected());
}

} // namespace glasstable::ui
