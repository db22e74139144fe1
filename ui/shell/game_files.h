#pragma once

#include "ui/shell/opened_file.h"
#include "ui/shell/saved/autosave.h"
#include "ui/shell/saved/saved_games.h"

namespace glasstable::ui {

/// Opens and saves the window's files, and makes sure that no change to the current game is lost.
class GameFiles : public QObject {
    Q_OBJECT

public:
    /// `window` is the parent of the dialogs. The catalog must outlive this object.
    GameFiles(const Catalog& catalog, QWidget* window);

    Autosave& autosave() { return m_autosave; }
    const SavedGames& savedGames() const { return m_savedGames; }
    void refreshSavedGames();
    /// Deletes autosaved games.
    void remove(const std::vector<SavedGame>& games);

    /// Call this or `beginViewing` before showing a game that did not come from a file. The game is
    /// autosaved at once. With a `mirror`, it is also written to that file after every move.
    void beginPlaying(const Timeline& game, UserFilePtr mirror = {});
    /// For a game that is opened to be viewed, such as one from the arena. It is autosaved only
    /// once the person changes it.
    void beginViewing(const Timeline& game);

    /// These return at once, and later emit `opened`, `tableRequested` or `announced`.
    void open(const QString& path);
    void askToOpen();
    /// Opens an autosaved game, unless it is already on the table.
    void continueGame(const QString& path);
    /// Continues the autosaved game with this key.
    void continueStakedGame(const QString& gameKey);

    /// These act on the game on the table. The first asks for a name if the game has none yet.
    void save();
    void saveTo(const QString& path);
    void askToSave();
    void askToSaveLesson();

    /// Whether the window may close now. If not, the person is asked about unsaved changes, and
    /// `closeRequested` follows unless they cancel.
    bool prepareToClose();

Q_SIGNALS:
    void opened(const glasstable::ui::OpenedFile& file, const QString& path);
    void tableRequested();
    void closeRequested();
    /// A message that only needs to be shown briefly.
    void saved(const glasstable::Text& news);
    void announced(const glasstable::Text& news);

private:
    /// How a game relates to the files that the person chose, as opposed to its autosave file.
    struct Document {
        /// Where Save writes; null until the game has been given a file.
        UserFilePtr file = {};
        /// Autosave writes to `file` as well.
        bool isMirrored = false;
        /// The case file that the game came from, which saving must never overwrite.
        std::vector<std::filesystem::path> inputs = {};
        /// The digestOfWork when the game was last opened or saved.
        std::string savedWork = {};
    };
    using DocumentPtr = std::shared_ptr<Document>;

    void begin(const Timeline& game, AutosaveFile autosaveFile, Autosave::Start start,
               Document document);
    void beginOpened(const OpenedGame& game, const QString& path);
    void read(const QString& path);
    bool hasUnsavedChanges() const;
    /// Calls `next` once the game on the table has been saved, or the person has chosen not to save
    /// it. With no `next` the game is already being replaced, so there is nothing to cancel.
    void askAboutChanges(const std::function<void()>& next);
    void askForName(const Timeline& game, const DocumentPtr& document,
                    const std::function<void()>& next);
    /// Returns whether the game was saved.
    bool saveGame(const Timeline& game, const DocumentPtr& document, const QString& path);
    /// Throws InputError.
    void write(UserFile& file, const std::string& contents, const Text& warning = {});

    const Catalog& m_catalog;
    QWidget* m_window;
    Autosave m_autosave;
    SavedGames m_savedGames;
    Worker m_reader;
    DocumentPtr m_document;
    bool m_mayClose = false;
};

} // namespace glasstable::ui
