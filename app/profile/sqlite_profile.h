#pragma once

#include "app/profile/database.h"
#include "ui/profile/profile.h"

#include <memory>

namespace glasstable {

/// The profile in an SQLite file. A file that is damaged, or from a newer version, is left as it
/// is, and a profile in memory is used instead. A file that is only busy is tried again at each
/// call.
class SqliteProfile final : public ui::Profile {
public:
    static constexpr int schemaVersion = 1;

    /// The profile's file in the user's data folder.
    static QString defaultPath();
    /// Waits for at most `waitMs` if another program has the file locked.
    explicit SqliteProfile(QString path, int waitMs = Database::defaultWaitMs);

    Text trouble() const override { return m_trouble; }

    QStringList players() override;
    QString player() override;
    void choosePlayer(const QString& name) override;
    void renamePlayer(const QString& name) override;

    void record(const ui::GameRecord& game) override;
    std::vector<ui::GameRecord> records() override;
    bool hasRecord(const QString& gameKey) override;

    int progress(const QString& campaign) override;
    void advance(const QString& player, const QString& campaign, int passed) override;

    QStringList cards(const QStringList& starters) override;
    std::vector<ui::Stake> stakes() override;
    void placeStake(const ui::Stake& stake) override;
    void awardPicks(const QString& gameKey, int picks) override;
    bool settleStake(const QString& gameKey, const QStringList& gained, const QStringList& lost,
                     const QStringList& spares) override;

private:
    /// Throws DatabaseBusy if the file still cannot be opened.
    Database& database();
    void openFileOrMemory(int waitMs);
    void open(const QString& path, int waitMs);
    void createSchema();
    QVariant idOf(const QString& player);
    QStringList cardsOf(const QVariant& player);
    void give(const QVariant& player, const QStringList& cards);

    QString m_path;
    /// Null until the file has been free once.
    std::unique_ptr<Database> m_database;
    /// The current player's id. Each running copy of the program has its own current player.
    QVariant m_player;
    Text m_trouble;
};

} // namespace glasstable
