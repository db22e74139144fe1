#pragma once

#include "core/match/timeline.h"
#include "ui/match/mode.h"
#include "ui/shell/saved/saved_games.h"
#include "ui/tables/library.h"

class QBoxLayout;
class QGridLayout;
class QPushButton;

namespace glasstable::ui {

/// A tile for each game, and the games that can be continued.
class HomePage : public QWidget {
    Q_OBJECT

public:
    explicit HomePage(const Library& library);

    void showSavedGames(const SavedGames& saved);
    /// Shows or hides the button that leads back to the game on the table.
    void offerTable(bool hasGame);
    /// Shows who is playing, and their next opponent on each ladder. Throws InputError.
    void showProfile(Profile& profile);

Q_SIGNALS:
    void campaignRequested(const glasstable::GameEntry& entry);
    void ladderRequested(const glasstable::GameEntry& entry);
    void statisticsRequested();
    void myGamesRequested();
    void tableRequested();
    void learnRequested();
    void arenaRequested();
    void agentsRequested();
    void classRequested();
    void gameChosen(const glasstable::GameEntry& entry, glasstable::ui::Mode mode);
    void rulesRequested(const glasstable::GameEntry& entry);
    void setUpRequested(const glasstable::GameEntry& entry);
    void savedGameChosen(const QString& path);

protected:
    bool event(QEvent* event) override;

private:
    void arrangeTiles();
    QWidget* makeTile(const GameEntry& entry);
    QPushButton* makeLadderButton(const GameEntry& entry);
    QWidget* makeSavedGame(const SavedGame& game);

    const Library& m_library;
    QPushButton* m_player;
    QWidget* m_continueTitle;
    QPushButton* m_backToTable;
    QBoxLayout* m_savedGames;
    std::vector<SavedGame> m_offered;
    QGridLayout* m_tileGrid;
    std::vector<QWidget*> m_tiles;
    std::vector<std::pair<const GameEntry*, QPushButton*>> m_ladders;
};

} // namespace glasstable::ui
