#pragma once

#include "core/match/timeline.h"
#include "ui/study/arena/arena_run.h"

#include <QWidget>

class QComboBox;
class QListView;

namespace glasstable::ui {

/// Every game of an arena run. One that is chosen is played again from its seed.
class GameList : public QWidget {
    Q_OBJECT

public:
    explicit GameList(const ArenaRun& run);

Q_SIGNALS:
    void gameRequested(const glasstable::Timeline& timeline);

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
