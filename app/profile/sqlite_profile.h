#pragma once

#include "app/profile/profile_file.h"
#include "ui/profile/profile.h"

namespace glasstable {

/// The profile in an SQLite file.
class SqliteProfile final : public ui::Profile {
public:
    /// The profile's file in the user's data folder.
    static QString defaultPath();
    explicit SqliteProfile(QString path);

    Text trouble() const override { return m_file.trouble(); }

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
    /// Looks the current player up again. At first, it is the one who was chosen last.
    QVariant playerId();

    ProfileFile m_file;
    /// Each running copy of the program has its own current player.
    QVariant m_playerId;
    QString m_playerName;
};

} // namespace glasstable
