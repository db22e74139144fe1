#include "core/base/seeds.h"
#include "ui/profile/statistics_page.h"
#include "ui/shell/help_pages.h"
#include "ui/shell/home_page.h"
#include "ui/shell/main_window.h"
#include "ui/shell/match_page.h"
#include "ui/shell/top_bar.h"
#include "ui/study/class/class_page.h"
#include "ui/study/class/class_work.h"
#include "ui/study/debug/debug_drawer.h"
#include "ui/study/debug/position_page.h"
#include "ui/study/exercises/exercise_page.h"
#include "ui/theme/seat_names.h"

#include <QActionGroup>
#include <QStackedWidget>

// What each command of the top bar and of Home does.
namespace glasstable::ui {

void MainWindow::connectCommands()
{
    const auto on = [this](QAction* action, auto command) {
        connect(action, &QAction::triggered, this, command);
    };
    on(m_bar->home, &MainWindow::showHome);
    on(m_bar->newGame, [this] { askForSetup(gameInView()); });
    on(m_bar->open, [this] { m_files.askToOpen(); });
    on(m_bar->myGames, &MainWindow::showMyGames);
    using Aid = Disclosure::Aid;
    const auto onGame = [this, on](QAction* action, Aid aid, auto command) {
        on(action, [this, aid, command] {
            if (m_match->disclosure().request(aid))
                attempt(command);
        });
    };
    onGame(m_bar->save, Aid::Copy, [this] { m_files.save(); });
    onGame(m_bar->saveAs, Aid::Copy, [this] { m_files.askToSave(); });
    on(m_bar->rules, [this] { showRulesPage(gameInView(), m_library.uiOf(gameInView()), this); });
    on(m_bar->keys, [this] { showKeysPage(m_library.uiOf(gameInView()), this); });
    on(m_bar->about, [this] { showAboutPage(m_library.version, this); });
    on(m_bar->quit, &QWidget::close);
    on(m_bar->present, [this] { setPresenting(!m_presentation); });
    // The bar's shortcuts must still work while a presentation hides the bar.
    centralWidget()->addActions(m_bar->actions());
    on(m_bar->learn, &MainWindow::showLearnPage);
    on(m_bar->arena, &MainWindow::showArena);
    on(m_bar->editPosition, [this] {
        const SeatNames::Suspension colours;
        if (m_pages->currentWidget() == m_match)
            m_match->drawer().editPosition();
        else if (m_editor)
            showPage(m_editor);
        else
            showStudyPage(new PositionPage(
                m_library, Timeline(Setup::parse(gameInView(), {}, {}, freshSeed()))));
    });
    on(m_bar->pastePosition, [this] {
        attempt([this] { startGame(pastedPosition(m_library.catalog), Mode::Inspect); });
    });
    onGame(m_bar->saveAsLesson, Aid::StudyTool, [this] { m_files.askToSaveLesson(); });
    onGame(m_bar->makeExercise, Aid::StudyTool, [this] {
        const SeatNames::Suspension colours;
        const Timeline& game = m_match->match().timeline();
        showStudyPage(ExercisePage::practice(studyContext(), exerciseAt(game, m_library.catalog)));
    });
    connect(m_bar->language, &QActionGroup::triggered, this,
            [this](const QAction* chosen) { switchLanguage(chosen->data().toString()); });
}

void MainWindow::connectHome()
{
    connect(m_home, &HomePage::learnRequested, this, &MainWindow::showLearnPage);
    connect(m_home, &HomePage::arenaRequested, this, &MainWindow::showArena);
    connect(m_home, &HomePage::agentsRequested, this, &MainWindow::showAgents);
    connect(m_home, &HomePage::classRequested, this,
            [this] { showStudyPage(new ClassPage(ClassWork::of(*this, m_library.catalog))); });
    connect(m_home, &HomePage::campaignRequested, this, &MainWindow::showCampaign);
    connect(m_home, &HomePage::ladderRequested, this, &MainWindow::showLadder);
    connect(m_home, &HomePage::statisticsRequested, this, [this] {
        showProfilePage([this] { return new StatisticsPage(m_library.catalog, profile()); });
    });
    connect(m_home, &HomePage::gameChosen, this, &MainWindow::startDefaultGame);
    connect(m_home, &HomePage::setUpRequested, this, &MainWindow::askForSetup);
    connect(m_home, &HomePage::rulesRequested, this,
            [this](const GameEntry& entry) { showRulesPage(entry, m_library.uiOf(entry), this); });
    connect(m_home, &HomePage::savedGameChosen, &m_files, &GameFiles::continueGame);
    connect(m_home, &HomePage::myGamesRequested, this, &MainWindow::showMyGames);
    connect(m_home, &HomePage::tableRequested, this, [this] { showPage(m_match); });
}

} // namespace glasstable::ui
