#include "app/profile/profile_schema.h"

#include "ui/profile/profile.h"
#include "ui/theme/translated.h"

#include <map>

namespace glasstable {
namespace {

constexpr int schemaVersion = 1;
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

void createSchema(Database& database)
{
    for (const auto& [table, columns] : tables)
        database.run(QString("CREATE TABLE %1 (%2)").arg(table, columns));
    database.run("INSERT INTO players (name, chosen) VALUES (?, 0)", {ui::translated("Player")});
    database.run(QString("PRAGMA application_id = %1").arg(applicationId));
    database.run(QString("PRAGMA user_version = %1").arg(schemaVersion));
}

/// Adds the player if the name is new.
QVariant idOfPlayer(Database& database, const QVariant& name)
{
    database.run("INSERT OR IGNORE INTO players (name, chosen) VALUES (?, 0)", {name});
    return database.value("SELECT id FROM players WHERE name = ?", {name});
}

qsizetype countCards(Database& database, const QVariant& player)
{
    return database.value("SELECT count(*) FROM cards WHERE player = ?", {player}).toInt();
}

void giveCards(Database& database, const QVariant& player, const QStringList& cards)
{
    for (const QString& card : cards)
        database.run("INSERT INTO cards (player, card) VALUES (?, ?)", {player, card});
}

bool choosePlayer(Database& database, const QVariantMap& change)
{
    database.run("UPDATE players SET chosen = (id = ?)", {idOfPlayer(database, change["player"])});
    return true;
}

bool renamePlayer(Database& database, const QVariantMap& change)
{
    const QVariantList names{change["name"], change["player"]};
    if (!database.run("SELECT 1 FROM players WHERE name = ? AND name != ?", names).isEmpty())
        return false;
    database.run("UPDATE players SET name = ? WHERE name = ?", names);
    return true;
}

bool recordResult(Database& database, const QVariantMap& change)
{
    database.run("INSERT INTO results (player, game_key, game, mode, opponents, result, points, "
                 "practice, ended) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                 {idOfPlayer(database, change["player"]), change["game_key"], change["game"],
                  change["mode"], change["opponents"], change["result"], change["points"],
                  change["practice"], change["ended"]});
    return true;
}

bool raiseProgress(Database& database, const QVariantMap& change)
{
    database.run("INSERT INTO progress VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET passed = "
                 "max(passed, excluded.passed)",
                 {idOfPlayer(database, change["player"]), change["campaign"], change["passed"]});
    return true;
}

bool giveStarters(Database& database, const QVariantMap& change)
{
    const QVariant player = idOfPlayer(database, change["player"]);
    if (countCards(database, player) == 0)
        giveCards(database, player, change["cards"].toStringList());
    return true;
}

bool placeStake(Database& database, const QVariantMap& change)
{
    const QVariant player =
        database.value("SELECT id FROM players WHERE name = ?", {change["player"]});
    QStringList missing = change["own"].toStringList();
    for (const Database::Row& row :
         database.run("SELECT card FROM cards WHERE player = ?", {player}))
        missing.removeOne(row.front().toString());
    const QVariantList keys{player, change["game_key"]};
    if (player.isNull() || !missing.isEmpty()
        || !database.run("SELECT 1 FROM stakes WHERE player = ? OR game_key = ?", keys).isEmpty())
        return false;
    database.run("INSERT INTO stakes VALUES (?, ?, ?, ?, ?, ?, 0)",
                 {player, change["game_key"], change["stage"], change["rule"],
                  change["own"].toStringList().join(' '),
                  change["other"].toStringList().join(' ')});
    return true;
}

bool awardPicks(Database& database, const QVariantMap& change)
{
    database.run("UPDATE stakes SET picks = ? WHERE game_key = ?",
                 {change["picks"], change["game_key"]});
    return true;
}

bool settleStake(Database& database, const QVariantMap& change)
{
    const QVariant player =
        database.value("SELECT player FROM stakes WHERE game_key = ?", {change["game_key"]});
    if (player.isNull())
        return false;
    database.run("DELETE FROM stakes WHERE game_key = ?", {change["game_key"]});
    for (const QString& card : change["lost"].toStringList()) {
        database.run("DELETE FROM cards WHERE id = (SELECT min(id) FROM cards WHERE player = ? AND "
                     "card = ?)",
                     {player, card});
    }
    giveCards(database, player, change["gained"].toStringList());
    const qsizetype lacking = ui::Profile::minCards - countCards(database, player);
    giveCards(database, player,
              change["spares"].toStringList().mid(0, std::max<qsizetype>(0, lacking)));
    return true;
}

} // namespace

void prepareProfile(Database& database)
{
    const auto isBlank = [&database] {
        return database.value("SELECT count(*) FROM sqlite_master") == 0
               && database.value("PRAGMA user_version") == 0;
    };
    if (isBlank()) {
        database.inTransaction([&] {
            if (isBlank()) // Another copy may have got there first.
                createSchema(database);
        });
    }

    // Nothing is written to a file until it has passed all of these.
    const int version = database.value("PRAGMA user_version").toInt();
    if (database.value("PRAGMA application_id") != applicationId)
        throw InputError(Text("The profile is some other program's database."));
    if (version > schemaVersion) {
        throw InputError(Text("The profile is from a newer Glasstable: its version is %1, and this "
                              "one reads up to %2.")
                             .arg(version)
                             .arg(schemaVersion));
    }
    for (const auto& [table, columns] : tables)
        database.run(QString("SELECT count(*) FROM ") + table);
    if (database.value("PRAGMA quick_check") != "ok"
        || database.value("SELECT id FROM players").isNull())
        throw InputError(Text("The profile is damaged."));
}

bool changeProfile(Database& database, const QJsonObject& change)
{
    static const std::map<QString, bool (*)(Database&, const QVariantMap&)> kinds{
        {"choose", choosePlayer},    {"rename", renamePlayer},   {"result", recordResult},
        {"progress", raiseProgress}, {"starters", giveStarters}, {"stake", placeStake},
        {"picks", awardPicks},       {"settle", settleStake}};
    const auto kind = kinds.find(change["change"].toString());
    return kind != kinds.end() && kind->second(database, change.toVariantMap());
}

} // namespace glasstable
