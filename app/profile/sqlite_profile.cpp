#include "app/profile/sqlite_profile.h"

#include "app/profile/profile_schema.h"

#include <QDateTime>
#include <QJsonArray>
#include <QStandardPaths>

namespace glasstable {
namespace {

QStringList firstColumn(const QList<Database::Row>& rows)
{
    QStringList words;
    for (const Database::Row& row : rows)
        words << row.front().toString();
    return words;
}

QString checkedName(const QString& typed)
{
    if (typed.simplified().isEmpty())
        throw InputError(Text("Type a name first."));
    return typed.simplified();
}

} // namespace

QString SqliteProfile::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + "/glasstable/profile.sqlite";
}

SqliteProfile::SqliteProfile(QString path)
    : m_file(std::move(path), {prepareProfile, changeProfile})
{
    try {
        playerId();
    } catch (const InputError&) {
        return; // Each later call tries again, and reports the cause.
    }
}

QVariant SqliteProfile::playerId()
{
    // Another window may rename the player, and an id may change when a waiting player is added.
    const Database::Row row =
        m_file
            .read("SELECT id, name FROM players ORDER BY name = ? DESC, id = ? DESC, chosen DESC "
                  "LIMIT 1",
                  {m_playerName, m_playerId})
            .value(0);
    m_playerId = row.value(0);
    m_playerName = row.value(1).toString();
    return m_playerId;
}

QStringList SqliteProfile::players()
{
    return firstColumn(m_file.read("SELECT name FROM players ORDER BY name"));
}

QString SqliteProfile::player()
{
    playerId();
    return m_playerName;
}

void SqliteProfile::choosePlayer(const QString& name)
{
    const QString checked = checkedName(name);
    m_file.change({{"change", "choose"}, {"player", checked}});
    m_playerName = checked;
    playerId();
}

void SqliteProfile::renamePlayer(const QString& name)
{
    const QString checked = checkedName(name);
    if (!m_file.change({{"change", "rename"}, {"player", player()}, {"name", checked}}))
        throw InputError(Text("There is already a player called %1.").arg(checked.toStdString()));
    m_playerName = checked;
}

void SqliteProfile::record(const ui::GameRecord& game)
{
    m_file.change({{"change", "result"},
                   {"player", game.player},
                   {"game_key", game.gameKey},
                   {"game", game.game},
                   {"mode", game.mode},
                   {"opponents", game.opponents.join(' ')},
                   {"result", static_cast<int>(game.result)},
                   {"points", static_cast<qint64>(game.points)},
                   {"practice", game.isPractice},
                   {"ended", QDateTime::currentDateTimeUtc().toString("yyyy-MM-dd HH:mm:ss")}});
}

std::vector<ui::GameRecord> SqliteProfile::records()
{
    std::vector<ui::GameRecord> all;
    for (const Database::Row& row :
         m_file.read("SELECT name, game_key, game, mode, opponents, result, points, practice "
                     "FROM results JOIN players ON player = players.id ORDER BY results.id")) {
        all.push_back({row[0].toString(), row[1].toString(), row[2].toString(), row[3].toString(),
                       row[4].toString().split(' '),
                       static_cast<Result>(std::clamp(row[5].toInt(), 0, 2)), row[6].toLongLong(),
                       row[7].toBool()});
    }
    return all;
}

bool SqliteProfile::hasRecord(const QString& gameKey)
{
    return !m_file
                .read("SELECT 1 FROM results WHERE player = ? AND game_key = ?",
                      {playerId(), gameKey})
                .isEmpty();
}

int SqliteProfile::progress(const QString& campaign)
{
    const QList<Database::Row> rows = m_file.read(
        "SELECT passed FROM progress WHERE player = ? AND campaign = ?", {playerId(), campaign});
    return rows.value(0).value(0).toInt();
}

void SqliteProfile::advance(const QString& player, const QString& campaign, int passed)
{
    m_file.change(
        {{"change", "progress"}, {"player", player}, {"campaign", campaign}, {"passed", passed}});
}

QStringList SqliteProfile::cards(const QStringList& starters)
{
    const auto owned = [this] {
        return firstColumn(
            m_file.read("SELECT card FROM cards WHERE player = ? ORDER BY id", {playerId()}));
    };
    if (owned().isEmpty())
        m_file.change({{"change", "starters"},
                       {"player", player()},
                       {"cards", QJsonArray::fromStringList(starters)}});
    return owned();
}

std::vector<ui::Stake> SqliteProfile::stakes()
{
    std::vector<ui::Stake> all;
    for (const Database::Row& row :
         m_file.read("SELECT name, game_key, stage, rule, own, other, picks FROM stakes JOIN "
                     "players ON player = id")) {
        all.push_back({row[0].toString(), row[1].toString(), row[2].toInt(), row[3].toString(),
                       row[4].toString().split(' '), row[5].toString().split(' '), row[6].toInt()});
    }
    return all;
}

void SqliteProfile::placeStake(const ui::Stake& stake)
{
    const bool isPlaced = m_file.change({{"change", "stake"},
                                         {"player", stake.player},
                                         {"game_key", stake.gameKey},
                                         {"stage", stake.stage},
                                         {"rule", stake.rule},
                                         {"own", QJsonArray::fromStringList(stake.own)},
                                         {"other", QJsonArray::fromStringList(stake.other)}});
    if (!isPlaced)
        throw InputError(
            Text("Another window has staked or traded these cards. Open the collection again."));
}

void SqliteProfile::awardPicks(const QString& gameKey, int picks)
{
    m_file.change({{"change", "picks"}, {"game_key", gameKey}, {"picks", picks}});
}

bool SqliteProfile::settleStake(const QString& gameKey, const QStringList& gained,
                                const QStringList& lost, const QStringList& spares)
{
    return m_file.change({{"change", "settle"},
                          {"game_key", gameKey},
                          {"gained", QJsonArray::fromStringList(gained)},
                          {"lost", QJsonArray::fromStringList(lost)},
                          {"spares", QJsonArray::fromStringList(spares)}});
}

} // namespace glasstable
