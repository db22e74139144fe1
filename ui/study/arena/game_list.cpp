#include "ui/study/arena/game_list.h"

#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QPushButton>

namespace glasstable::ui {

class GameList::Model final : public QAbstractListModel {
public:
    Model(const ArenaRun& run, QObject* parent) : QAbstractListModel(parent), m_run(run) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rows; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        const std::vector<Player>& agents = m_run.contest()->bouts()[m_bout].plan.setup.seats;
        std::vector<Text> winners;
        for (std::size_t agent = 0; agent < agents.size(); ++agent) {
            if ((m_run.winners(m_bout)[index.row()] >> agent & 1U) != 0)
                winners.push_back(shortTitle(agents[agent].value()));
        }
        const Text result = winners.empty()       ? Text("A draw")
                            : winners.size() == 1 ? Text("%1 wins").arg(winners.front())
                                                  : Text("%1 win").arg(Text::list(winners));
        return translated(Text("%1.  %2").arg(index.row() + 1).arg(result));
    }

    /// Below 0 for none.
    void showBout(int bout)
    {
        beginResetModel();
        m_bout = bout;
        m_rows = 0;
        endResetModel();
        catchUp();
    }

    void catchUp()
    {
        if (const int played = m_bout < 0 ? 0 : static_cast<int>(m_run.winners(m_bout).size());
            played > m_rows) {
            beginInsertRows({}, m_rows, played - 1);
            m_rows = played;
            endInsertRows();
        }
    }

private:
    const ArenaRun& m_run;
    int m_bout = -1;
    int m_rows = 0;
};

GameList::GameList(const ArenaRun& run)
    : m_run(run), m_model(new Model(run, this)), m_bouts(new QComboBox), m_games(new QListView)
{
    m_bouts->setAccessibleName(translated("Whose games to list"));
    m_bouts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_games->setObjectName("arenaGameList");
    m_games->setAccessibleName(translated("Games"));
    m_games->setUniformItemSizes(true);
    m_games->setLayoutMode(QListView::Batched);
    m_games->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_games->setModel(m_model);
    QPushButton* openButton = makeButton(translated("Open at its table"), "openArenaGame");
    setLayout(makeColumn({m_bouts, m_games, openButton}, grid / 2));

    connect(&run, &ArenaRun::started, this, &GameList::listBouts);
    connect(&run, &ArenaRun::changed, m_model, &Model::catchUp);
    connect(m_bouts, &QComboBox::currentIndexChanged, m_model, &Model::showBout);
    connect(m_games, &QListView::activated, this,
            [this](const QModelIndex& game) { open(game.row()); });
    connect(openButton, &QPushButton::clicked, this,
            [this] { open(std::max(0, m_games->currentIndex().row())); });
    listBouts();
}

void GameList::listBouts()
{
    m_bouts->clear();
    if (!m_run.contest())
        return;
    for (const Contest::Bout& bout : m_run.contest()->bouts()) {
        const std::vector<Player>& seats = bout.plan.setup.seats;
        m_bouts->addItem(translated(Text("%1 against %2")
                                        .arg(shortTitle(seats.front().value()))
                                        .arg(shortTitle(seats.back().value()))));
    }
    m_bouts->setVisible(m_bouts->count() > 1);
}

void GameList::open(int game)
{
    if (game >= m_model->rowCount({}))
        return;
    const ArenaPlan& plan = m_run.contest()->bouts()[m_bouts->currentIndex()].plan;
    m_worker.start(
        [plan, game](const Job& job) {
            ArenaPlan stoppable = plan;
            stoppable.stop = job.stop;
            ProgramPool programs;
            Timeline timeline = stoppable.play(game, programs).timeline;
            timeline.goTo(Timeline::root);
            return timeline;
        },
        [this](const Timeline& timeline) { Q_EMIT gameRequested(timeline); });
}

} // namespace glasstable::ui
