#pragma once

#include "core/match/timeline.h"
#include "ui/study/arena/arena_run.h"

#include <QWidget>

class QComboBox;
class QListView;

namespace glasstable::ui {

/// Lists the games of an arena run. Opening one replays exactly the game that was scored.
class GameList : public QWidget {
    Q_OBJECT

public:
    explicit GameList(const ArenaRun& run);

    /// Replays a game of any run, and then emits `gameRequested`.
    void openGameOf(const KeptRun& run, int bout, std::uint64_t game);

Q_SIGNALS:
    void gameRequested(const glasstable::Timeline& timeline);
    void announced(const glasstable::Text& news);

private:
    class Model;

    void listBouts();
    void open(int game);

    const ArenaRun& m_run;
    Model* m_model;
    QComboBox* m_bouts;
    QListView* m_games;
    Worker m_worker;
};

} // namespace glasstable::ui
