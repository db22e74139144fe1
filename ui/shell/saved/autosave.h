#pragma once

#include "ui/shell/saved/autosave_file.h"
#include "ui/widgets/host.h"

#include <QThreadPool>
#include <QTimer>

#include <future>

namespace glasstable::ui {

/// Writes the current game to its AutosaveFile after every change, on a background thread.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// When a game is first written.
    enum class Start : std::uint8_t {
        AtOnce,
        /// For an autosaved game that is continued.
        AtAnyChange,
        /// For a game that the person may only want to view. See digestOfWork.
        WhenWorkedOn,
    };

    Autosave();
    ~Autosave() override;

    /// Switches to another game. Every save is also written to `mirror`, if there is one.
    void begin(const Timeline& game, AutosaveFile file, Start start, UserFilePtr mirror = {});
    /// Call after every change. It returns at once, so that a slow disk cannot stall the window. If
    /// only the current position changed, the write is delayed.
    void update(const Timeline& game);
    /// Autosaves the game under this name from now on.
    void keepAs(const QString& name);
    /// Queues whatever has not been written yet. The result is ready once the queue is done.
    std::shared_future<void> flush();
    /// Once the queue is done, gives whether the autosave file still holds the current game.
    std::shared_future<bool> isFileCurrent();

    /// The game at the last update. Empty before the first game.
    const std::optional<Timeline>& game() const { return m_game; }
    /// Empty until the game has been autosaved.
    const QString& path() const { return m_path; }
    bool isSaving() const { return m_queued > 0; }
    /// Whether the latest attempt to autosave this game failed.
    bool hasFailed() const;

Q_SIGNALS:
    void announced(const glasstable::Text& news);
    /// Whether a save is still on its way to the disk.
    void savingChanged(bool isSaving);

private:
    struct Target;

    /// Brings a copy of the game up to date with one change to the original.
    using Change = std::function<void(Timeline&)>;

    static Change changeBetween(const Timeline& known, const Timeline& game);
    void queueSave();

    std::optional<Timeline> m_game;
    std::shared_ptr<Target> m_target;
    /// The changes that the writer's copy of the game does not have yet.
    std::vector<Change> m_changes;
    QString m_path;
    QString m_newName;
    /// The game's digestOfWork, for as long as the game has only been viewed.
    std::optional<std::string> m_untouchedWork;
    QTimer m_pause;
    int m_queued = 0;
    /// It has one thread, so saves are written in order. Its destructor waits for them.
    QThreadPool m_writer;
};

} // namespace glasstable::ui
