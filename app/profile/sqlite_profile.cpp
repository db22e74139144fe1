#include "app/profile/sqlite_profile.h"

#include "core/base/input_error.h"
#include "ui/theme/translated.h"

#include <QDir>
#include <QStandardPaths>

namespace glasstable {
namespace {

/// "GlsT". It tells a profile from any other SQLite file.
constexpr int applicationId = 0x476c7354;

/// Each table with its columns, which docs/formats.md describes. A later version adds a step that
/// migrates from this one.
constexpr std::array<std::pair<const char*, const char*>, 5> tables{{
    {"players",
     "id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE COLLATE NOCASE, chosen INTEGER NOT NULL"},
    {"results",
     "id INTEGER PRIMARY KEY, player INTEGER NOT NULL, game_key TEXT NOT NULL, game TEXT NOT NULL, "
     "mode TEXT NOT NULL, opponents TEXT NOT NULL, result INTEGER NOT NULL CHECK (result BETWEEN 0 "
     "AND 2), "
     "points INTEGER NOT NULL, practice INTEGER NOT NULL, ended TEXT NOT NULL DEFAULT "
     "CURRENT_TIMESTAMP, "
     "UNIQUE (player, game_key)"},
    {"progress", "player INTEGER NOT NULL, campaign TEXT NOT NULL, passed INTEGER NOT NULL CHECK "
                 "(passed >= 0), "
                 "PRIMARY KEY (player, campaign)"},
    {"cards", "id INTEGER PRIMARY KEY, player INTEGER NOT NULL, card TEXT NOT NULL"},
    {"stakes", "player INTEGER PRIMARY KEY, game_key TEXT NOT NULL UNIQUE, stage INTEGER NOT NULL, "
               "rule TEXT NOT NULL, "
               "own TEXT NOT NULL, other TEXT NOT NULL, picks INTEGER NOT NULL"},
}};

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

SqliteProfile::SqliteProfile(QString path, int waitMs) : m_path(std::move(path))
{
    openFileOrMemory(waitMs);
}

Database& SqliteProfile::database()
{
    // One page makes many calls, so a long wait in each would freeze the window.
    constexpr int retryWaitMs = 20;
    if (!m_database)
        openFileOrMemory(retryWaitMs);
    if (!m_database)
        throw DatabaseBusy();
    return *m_database;
}

void SqliteProfile::openFileOrMemory(int waitMs)
{
    try {
        QDir().mkpath(QFileInfo(m_path).path());
        open(m_path, waitMs);
        m_database->setWait(Database::defaultWaitMs);
        m_trouble = {};
        return;
    } catch (const DatabaseBusy& error) {
        m_database.reset();
        m_trouble = error.cause();
        return;
    } catch (const InputError& error) {
        m_trouble = Text("%1 It is left as it is, in %2. You can play, but results and cards will "
                         "not be kept.")
                        .arg(error.cause())
                        .arg(m_path.toStdString());
    }
    try {
        open(":memory:", 0);
    } catch (const InputError& error) {
        m_trouble = error.cause(); // Qt has no SQLite driver, and every later call says so too.
    }
}

void SqliteProfile::open(const QString& path, int waitMs)
{
    m_database = std::make_unique<Database>(path);
    m_database->setWait(waitMs);
    const auto isBlank = [this] {
        return m_database->value("SELECT count(*) FROM sqlite_master") == 0
               && m_database->value("PRAGMA user_version") == 0;
    };
    if (isBlank()) {
        m_database->inTransaction([&] {
            if (isBlank()) // Another copy may have got there first.
                createSchema();
        });
    }

    // Nothing is written to a file until it has passed all of these.
    const int version = m_database->value("PRAGMA user_version").toInt();
    if (m_database->value("PRAGMA application_id") != applicationId)
        throw InputError(Text("The profile is some other program's database."));
    if (version > schemaVersion) {
        throw InputError(Text("The profile is from a newer Glasstable: its version is %1, and this "
                              "one reads up to %2.")
                             .arg(version)
                             .arg(schemaVersion));
    }
    for (const auto& [table, columns] : tables)
        m_database->run(QString("SELECT count(*) FROM ") + table);
    m_player = m_database->value("SELECT id FROM players ORDER BY chosen DESC LIMIT 1");
    if (m_database->value("PRAGMA quick_check") != "ok" || m_player.isNull())
        throw InputError(Text("The profile is damaged."));
}

void SqliteProfile::createSchema()
{
    for (const auto& [table, columns] : tables)
        m_database->run(QString("CREATE TABLE %1 (%2)").arg(table, columns));
    m_database->run("INSERT INTO players (name, chosen) VALUES (?, 0)", {ui::translated("Player")});
    m_database->run(QString("PRAGMA application_id = %1").arg(applicationId));
    m_database->run(QString("PRAGMA user_version = %1").arg(schemaVersion));
}

QStringList SqliteProfile::players()
{
    return firstColumn(database().run("SELECT name FROM players ORDER BY name"));
}

QString SqliteProfile::player()
{
    return database().value("SELECT name FROM players WHERE id = ?", {m_player}).toString();
}

void SqliteProfile::choosePlayer(const QString& name)
{
    const QString checked = checkedName(name);
    database().inTransaction([&] {
        database().run("INSERT OR IGNORE INTO players (name, chosen) VALUES (?, 0)", {checked});
        database().run("UPDATE players SET chosen = (name = ?)", {checked});
    });
    m_player = idOf(checked);
}

void SqliteProfile::renamePlayer(const QString& name)
{
    const QString checked = checkedName(name);
    if (const QVariant other = idOf(checked); !other.isNull() && other != m_player)
        throw InputError(Text("There is already a player called %1.").arg(checked.toStdString()));
    database().run("UPDATE players SET name = ? WHERE id = ?", {checked, m_player});
}

void SqliteProfile::record(const ui::GameRecord& game)
{
    database().run(
        "INSERT INTO results (player, game_key, game, mode, opponents, result, points, practice) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        {idOf(game.player), game.gameKey, game.game, game.mode, game.opponents.join(' '),
         static_cast<int>(game.result), static_cast<qlonglong>(game.points), game.isPractice});
}

std::vector<ui::GameRecord> SqliteProfile::records()
{
    std::vector<ui::GameRecord> all;
    for (const Database::Row& row :
         database().run("SELECT name, game_key, game, mode, opponents, result, points, practice "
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
    return !database()
                .run("SELECT 1 FROM results WHERE player = ? AND game_key = ?", {m_player, gameKey})
                .isEmpty();
}

int SqliteProfile::progress(const QString& campaign)
{
    return database()
        .value("SELECT passed FROM progress WHERE player = ? AND campaign = ?",
               {m_player, campaign})
        .toInt();
}

void SqliteProfile::advance(const QString& player, const QString& campaign, int passed)
{
    database().run("INSERT INTO progress VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET passed = "
                   "max(passed, excluded.passed)",
                   {idOf(player), campaign, passed});
}

QStringList SqliteProfile::cards(const QStringList& starters)
{
    Database& opened = database(); // Opening it sets m_player.
    if (cardsOf(m_player).isEmpty()) {
        opened.inTransaction(
            [&] { give(m_player, cardsOf(m_player).isEmpty() ? starters : QStringList()); });
    }
    return cardsOf(m_player);
}

std::vector<ui::Stake> SqliteProfile::stakes()
{
    std::vector<ui::Stake> all;
    for (const Database::Row& row :
         database().run("SELECT name, game_key, stage, rule, own, other, picks FROM stakes JOIN "
                        "players ON player = id")) {
        all.push_back({row[0].toString(), row[1].toString(), row[2].toInt(), row[3].toString(),
                       row[4].toString().split(' '), row[5].toString().split(' '), row[6].toInt()});
    }
    return all;
}

void SqliteProfile::placeStake(const ui::Stake& stake)
{
    database().inTransaction([&] {
        const QVariant id = idOf(stake.player);
        QStringList owned = cardsOf(id);
        const bool ownsAll = std::ranges::all_of(
            stake.own, [&](const QString& card) { return owned.removeOne(card); });
        if (!ownsAll || !database().run("SELECT 1 FROM stakes WHERE player = ?", {id}).isEmpty())
            throw InputError(Text(
                "Another window has staked or traded these cards. Open the collection again."));
        database().run("INSERT INTO stakes VALUES (?, ?, ?, ?, ?, ?, 0)",
                       {id, stake.gameKey, stake.stage, stake.rule, stake.own.join(' '),
                        stake.other.join(' ')});
    });
}

void SqliteProfile::awardPicks(const QString& gameKey, int picks)
{
    database().run("UPDATE stakes SET picks = ? WHERE game_key = ?", {picks, gameKey});
}

bool SqliteProfile::settleStake(const QString& gameKey, const QStringList& gained,
                                const QStringList& lost, const QStringList& spares)
{
    QVariant id;
    database().inTransaction([&] {
        id = database().value("SELECT player FROM stakes WHERE game_key = ?", {gameKey});
        if (id.isNull())
            return;
        database().run("DELETE FROM stakes WHERE game_key = ?", {gameKey});
        for (const QString& card : lost)
            database().run("DELETE FROM cards WHERE id = (SELECT min(id) FROM cards WHERE player "
                           "= ? AND card = ?)",
                           {id, card});
        give(id, gained);
        give(id, spares.mid(0, std::max<qsizetype>(0, minCards - cardsOf(id).size())));
    });
    return !id.isNull();
}

QVariant SqliteProfile::idOf(const QString& player)
{
    return database().value("SELECT id FROM players WHERE name = ?", {player});
}

QStringList SqliteProfile::cardsOf(const QVariant& player)
{
    return firstColumn(
        database().run("SELECT card FROM cards WHERE player = ? ORDER BY id", {player}));
}

void SqliteProfile::give(const QVariant& player, const QStringList& cards)
{
    for (const QString& card : cards)
        database().run("INSERT INTO cards (player, card) VALUES (?, ?)", {player, card});
}

} // namespace glasstable
