#include "ui/shell/ladder_page.h"
#include "ui/shell/main_window.h"
#include "ui/shell/match_page.h"
#include "ui/shell/my_games_page.h"
#include "ui/study/agents/agents_page.h"
#include "ui/study/arena/arena_page.h"
#include "ui/study/debug/audit_page.h"
#include "ui/study/debug/debug_drawer.h"
#include "ui/study/debug/position_page.h"
#include "ui/study/learn/learn_page.h"
#include "ui/theme/seat_names.h"

#include <QStackedWidget>

// Opens the study pages and the profile's pages, and follows their links to each other.
namespace glasstable::ui {

void MainWindow::showMyGames()
{
    showProfilePage([this] { return new MyGamesPage(m_library.catalog, m_files, profile()); });
}

void MainWindow::showLearnPage()
{
    const SeatNames::Suspension colours;
    attempt([this] { showStudyPage(new LearnPage(studyContext())); });
}

void MainWindow::showArena()
{
    const SeatNames::Suspension colours;
    showStudyPage(new ArenaPage(m_library.catalog, m_arena));
}

void MainWindow::showAgents()
{
    const SeatNames::Suspension colours;
    showStudyPage(new AgentsPage(m_library.catalog, m_arena));
}

void MainWindow::openAudit(const GameEntry& entry, const AgentSpec& agent)
{
    showAudit(Setup::parse(entry, {}, {}, 0), agent);
}

void MainWindow::showAudit(const Setup& setup, const AgentSpec& agent)
{
    const SeatNames::Suspension colours;
    auto* page = new AuditPage(m_library, setup, agent);
    if (m_studyPage)
        page->returnTo(m_studyPage->remade());
    showStudyPage(page);
}

void MainWindow::showStudyPage(StudyPage* page)
{
    connect(page, &StudyPage::pageRequested, this, &MainWindow::showStudyPage);
    connect(page, &StudyPage::learnPageRequested, this, &MainWindow::showLearnPage);
    // A position from the editor is the person's own work, so it is autosaved at once.
    const bool isEditor = qobject_cast<PositionPage*>(page) != nullptr;
    connect(page, &StudyPage::gameRequested, this, [this, isEditor](const Timeline& game) {
        if (isEditor)
            startGame(game, Mode::Inspect);
        else
            viewGame(game);
    });
    connect(page, &StudyPage::reviewRequested, this, [this](const Timeline& game) {
        viewGame(game);
        m_match->drawer().showReview(game[game.current()].mover);
    });
    connect(page, &StudyPage::backRequested, this,
            [this] { m_match ? showPage(m_match) : showHome(); });
    connect(page, &StudyPage::announced, this, &MainWindow::notify);
    if (const auto* arena = qobject_cast<ArenaPage*>(page))
        connect(arena, &ArenaPage::auditRequested, this, &MainWindow::showAudit);
    if (const auto* audit = qobject_cast<AuditPage*>(page)) {
        connect(audit, &AuditPage::arenaRequested, this,
                [this](const GameEntry& entry, const AgentSpec& agent) {
                    try {
                        m_arena.startTrial(entry, agent);
                        showArena();
                    } catch (const InputError& error) {
                        notify(error.message());
                    }
                });
    }
    if (const auto* learn = qobject_cast<LearnPage*>(page)) {
        connect(learn, &LearnPage::fileRequested, &m_files, &GameFiles::askToOpen);
        connect(learn, &LearnPage::fileChosen, &m_files, &GameFiles::open);
        connect(learn, &LearnPage::gameChosen, this,
                [this](const GameEntry& entry) { startDefaultGame(entry, Mode::Inspect); });
    }
    if (const auto* agents = qobject_cast<AgentsPage*>(page)) {
        connect(agents, &AgentsPage::arenaRequested, this, &MainWindow::showArena);
        connect(agents, &AgentsPage::auditRequested, this, &MainWindow::openAudit);
        connect(agents, &AgentsPage::playRequested, this,
                [this](const Timeline& game) { startGame(game, Mode::Inspect); });
    }
    m_pages->addWidget(page);
    if (isEditor) {
        if (m_editor)
            m_editor->deleteLater();
        m_editor = page;
    }
    showPage(page);
}

void MainWindow::showCampaign(const GameEntry& entry)
{
    showProfilePage([this, &entry] {
        return m_library.uiOf(entry).campaign.value().makePage(entry, profile());
    });
}

void MainWindow::showLadder(const GameEntry& entry)
{
    showProfilePage([this, &entry] {
        auto* page = new LadderPage(m_library, entry, profile());
        connect(page, &LadderPage::ladderRequested, this, &MainWindow::showLadder);
        return page;
    });
}

void MainWindow::showProfilePage(const std::function<ProfilePage*()>& make)
{
    const SeatNames::Suspension colours;
    ProfilePage* page = make();
    m_makeProfilePage = make;
    if (m_profilePage)
        m_profilePage->deleteLater();
    m_profilePage = page;
    m_pages->addWidget(page);
    connect(page, &ProfilePage::gameRequested, this,
            [this](const Timeline& game) { startGame(game, Mode::Play); });
    connect(page, &ProfilePage::resumeRequested, &m_files, &GameFiles::continueStakedGame);
    connect(page, &ProfilePage::announced, this, &MainWindow::notify);
    connect(page, &ProfilePage::failed, this, &MainWindow::notify);
    attempt([&] {
        page->refresh();
        showPage(page);
    });
}

} // namespace glasstable::ui
