#pragma once

#include "core/match/timeline.h"

#include <QFileInfo>
#include <QThreadPool>

namespace glasstable::ui {

/// Keeps each game in a file of its own as it is played, so that a new game overwrites no old one,
/// and two running copies never write to one file.
class Autosave : public QObject {
    Q_OBJECT

public:
    static constexpr int gamesKept = 100;

    Autosave();

    /// Newest first.
    QFileInfoList savedGames();
    /// Later saves go to a new file.
    void startNewGame();
    /// The same, for a game that was read from `path`. Returns whether that is one of our own
    /// files, which is then dropped once the new one is safely written.
    bool continueGame(const QString& path);
    const QString& path() const { return m_path; }
    /// Saves to this file too.
    void setMirror(const QString& path) { m_mirror = path; }
    /// Returns at once: a slow disk must not stall the window.
    void save(const Timeline& timeline);

Q_SIGNALS:
    void failed(const glasstable::Text& cause);
    /// Whether a save is still on its way to the disk.
    void savingChanged(bool isSaving);

private:
    void finish(const std::vector<Text>& failures);

    QString m_folder;
    QString m_path;
    QString m_replaces;
    QString m_mirror;
    int m_pending = 0;
    /// One thread, so that saves land in order. It finishes them before it ends.
    QThreadPool m_writer;
};

} // namespace glasstable::ui
