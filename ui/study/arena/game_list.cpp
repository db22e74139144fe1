#include "ui/study/arena/game_list.h"

#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QListView>
#include <QPushButton>

namespace glasstable::ui {
namespace {

/// Who forfeited a game, if anyone did, and who won it.
Text listedResult(const Contest& contest, const ArenaPlan& plan, const GameLog& log,
                  std::uint64_t game)
{
    const auto titleAt = [&](Seat seat) {
        return contest.titleOf(plan.setup.seats[plan.agentAt(seat, game)].value());
    };
    std::vector<Text> parts;
    for (const ProgramRecord::Exit& forfeit : log.record(game).forfeits)
        parts.push_back(Text("Forfeit by %1").arg(titleAt(forfeit.seat)));
    std::vector<Text> winners;
    for (int agent = 0; agent < plan.setup.seatCount(); ++agent) {
        if (const Seat seat = plan.seatOf(agent, game); log.hasWon(seat, game))
            winners.push_back(titleAt(seat));
    }
    if (!winners.empty())
        parts.push_back(
            (winners.size() == 1 ? Text("%1 wins") : Text("%1 win")).arg(Text::list(winners)));
    return parts.empty() ? Text("A draw") : Text::list(parts);
}

} // namespace

class GameList::Model final : public QAbstractListModel {
public:
    Model(const ArenaRun& run, QObject* parent) : QAbstractListModel(parent), m_run(run) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rows; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const Contest& contest = *m_run.contest();
        const Text result =
            listedResult(contest, contest.bouts()[m_bout].plan, m_run.log(m_bout), index.row());
        const QString line = translated(Text("%1.  %2").arg(index.row() + 1).arg(result));
        return role == Qt::ToolTipRole ? "<p>" + line.toHtmlEscaped() + "</p>" : line;
    }

    /// A negative `bout` empties the list.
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
        if (const int played = m_bout < 0 ? 0 : static_cast<int>(m_run.log(m_bout).size());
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
    : m_run(run), m_model(new Model(run, this)), m_bouts(new QComboBox),
      m_games(withName(new QListView, "arenaGameList", translated("Games")))
{
    m_bouts->setAccessibleName(translated("Whose games to list"));
    m_bouts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_games->setUniformItemSizes(true);
    m_games->setTextElideMode(Qt::ElideMiddle); // The result comes last.
    m_games->setLayoutMode(QListView::Batched);
    m_games->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_games->setModel(m_model);
    QPushButton* openButton = makeButton(translated("Open this game"), "openArenaGame");
    setLayout(makeColumn({m_bouts, m_games, openButton}, grid / 2));

    connect(&run, &ArenaRun::switched, this, &GameList::listBouts);
    connect(&m_worker, &Worker::failed, this, &GameList::announced);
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
                                        .arg(m_run.contest()->titleOf(seats.front().value()))
                                        .arg(m_run.contest()->titleOf(seats.back().value()))));
    }
    m_bouts->setVisible(m_bouts->count() > 1);
}

void GameList::open(int game)
{
    if (game < m_model->rowCount({}))
        openGameOf(m_run.shown(), m_bouts->currentIndex(), game);
}

void GameList::openGameOf(const KeptRun& run, int bout, std::uint64_t game)
{
    const ArenaPlan& plan = run.contest.bouts()[bout].plan;
    const ProgramRecord& record = run.logs[bout].record(game);
    const Text forfeit =
        record.forfeits.empty() ? Text() : forfeitNote(record.forfeits.front(), plan.gameAt(game));
    m_worker.start(
        [plan, game, record](const Job& job) {
            ArenaPlan stoppable = plan;
            stoppable.stop = job.stop;
            Timeline timeline = replayArenaGame(stoppable, game, record);
            // A forfeited game opens where it was forfeited, at the note that says why.
            timeline.goTo(record.forfeits.empty() ? Timeline::root
                                                  : timeline.line()[record.forfeits.front().ply]);
            return timeline;
        },
        [this, forfeit](const Timeline& timeline) {
            Q_EMIT gameRequested(timeline);
            if (!forfeit.isEmpty())
                Q_EMIT announced(forfeit);
        });
}

} // namespace glasstable::ui
