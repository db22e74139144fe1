#pragma once

#include "ui/shell/autosave.h"
#include "ui/shell/scorekeeper.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace glasstable::ui {

class HomePage;
class MatchPage;
class TopBar;

/// Goes between Home and the game, and opens and saves games.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The library must outlive the window.
    explicit MainWindow(const Library& library);

    /// With a `mirror`, the game is saved there after every move.
    void startGame(Timeline timeline, const QString& mirror = {});
    /// A game file or a case. What goes wrong is shown, and the game on the table stays.
    void openFile(const QString& path);
    void saveTo(const QString& path);
    Profile& profile() const { return m_scorekeeper.profile(); }
    /// Null before the first game.
    MatchPage* matchPage() const { return m_match; }

private:
    QWidget* makeNotice();
    void connectCommands();
    void showGame(Timeline timeline);
    void showHome();
    void connectProfile();
    void showCampaign(const GameEntry& entry);
    void showProfilePage(ProfilePage* page);
    void resumeStakedGame(const QString& gameKey);
    void showPage(QWidget* page);
    void continueGame(const QString& path);
    void rematch();
    void askForSetup(const GameEntry& entry);
    void askToOpen();
    void askToSave();
    void notify(const Text& message);
    const GameEntry& gameInView() const;

    const Library& m_library;
    Autosave m_autosave;
    Scorekeeper m_scorekeeper;
    Worker m_reader;
    TopBar* m_bar;
    QStackedWidget* m_pages;
    HomePage* m_home;
    MatchPage* m_match = nullptr;
    /// The statistics or a campaign, whichever was last on show.
    ProfilePage* m_profilePage = nullptr;
    QWidget* m_notice = nullptr;
    QLabel* m_noticeText = nullptr;
    QTimer m_noticeTimeout;
    bool m_isTroubleDismissed = false;
    /// Where Save writes; empty until the game has been given a file.
    QString m_filePath;
};

/// Sets the look that the user last chose.
void applySavedAppearance();

} // namespace glasstable::ui
