#pragma once

#include "ui/match/mode.h"
#include "ui/shell/game_files.h"
#include "ui/shell/presentation.h"
#include "ui/shell/scorekeeper.h"
#include "ui/study/arena/arena_run.h"
#include "ui/study/study_page.h"

#include <QMainWindow>

class QStackedWidget;

namespace glasstable::ui {

class HomePage;
class MatchPage;
class NoticeBar;
class TopBar;

/// The application's window, which switches between Home, the game and the other pages.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The library must outlive the window.
    explicit MainWindow(const Library& library);
    ~MainWindow() override;

    /// Shows the window with the size that it had when it was last closed.
    void showAsLastTime();
    /// With a `mirror`, the game is saved there after every move.
    void startGame(Timeline timeline, Mode mode = Mode::Play, UserFilePtr mirror = {});
    /// Opens a game file, a case, a lesson or a problem set. If that fails, the error is shown and
    /// the current game stays.
    void openFile(const QString& path);
    void saveTo(const QString& path);
    /// Takes ownership of the page.
    void showStudyPage(StudyPage* page);
    /// Audits an agent under the game's default rules. A program that is not approved asks first.
    void openAudit(const GameEntry& entry, const AgentSpec& agent);
    /// Rebuilds every page in the new language, and returns to the same place.
    void switchLanguage(const QString& code);
    StudyPage::Context studyContext() const { return {m_library, profile()}; }
    Profile& profile() const { return m_scorekeeper.profile(); }
    /// Null before the first game.
    MatchPage* matchPage() const { return m_match; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    // In main_window_commands.cpp.
    void connectCommands();
    void connectHome();

    // In main_window_pages.cpp.
    void showMyGames();
    void showLearnPage();
    void showArena();
    void showAgents();
    void showAudit(const Setup& setup, const AgentSpec& agent);
    void showCampaign(const GameEntry& entry);
    void showLadder(const GameEntry& entry);
    void showProfilePage(const std::function<ProfilePage*()>& make);

    void makeInterface();
    void showFile(const OpenedFile& file, const QString& path);
    void showGame(Timeline timeline, Mode mode);
    /// Shows a game that is autosaved only once the person changes it.
    void viewGame(const Timeline& timeline);
    void showHome();
    void showPage(QWidget* page);
    /// Calls the seats of this game by their people's names in Play, and by their own in Inspect.
    void nameSeats(const Setup& setup, Mode mode);
    void setPresenting(bool presenting);
    void presentPage();
    void rematch();
    void startDefaultGame(const GameEntry& entry, Mode mode);
    void askForSetup(const GameEntry& entry);
    /// Calls `act`, and shows any InputError in the notice bar.
    void attempt(const std::function<void()>& act);
    void notify(const Text& message);
    const GameEntry& gameInView() const;

    const Library& m_library;
    GameFiles m_files;
    Scorekeeper m_scorekeeper;
    ArenaRun m_arena;
    TopBar* m_bar = nullptr;
    QStackedWidget* m_pages = nullptr;
    HomePage* m_home = nullptr;
    MatchPage* m_match = nullptr;
    /// The statistics, My games, a ladder or a campaign, whichever was last displayed.
    ProfilePage* m_profilePage = nullptr;
    std::function<ProfilePage*()> m_makeProfilePage;
    /// Null unless a study page is displayed.
    StudyPage* m_studyPage = nullptr;
    /// The position editor is kept while it is hidden, so that leaving it loses no edits.
    StudyPage* m_editor = nullptr;
    std::unique_ptr<Presentation> m_presentation;
    NoticeBar* m_notice = nullptr;
    bool m_isTroubleDismissed = false;
};

} // namespace glasstable::ui
