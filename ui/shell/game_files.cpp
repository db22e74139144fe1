#include "ui/shell/game_files.h"

#include "core/match/game_file.h"
#include "ui/shell/saved/unsaved_changes.h"
#include "ui/study/learn/own_lessons.h"
#include "ui/theme/preferences.h"
#include "ui/theme/translated.h"
#include "ui/widgets/file_dialogs.h"

namespace glasstable::ui {
namespace {

/// The folder in which a game was last saved under a name.
constexpr Preference<QString, const char*> gamesFolder{"gamesFolder", ""};

bool isFileAt(const UserFilePtr& file, const QString& path)
{
    return file && QFileInfo(file->path()) == QFileInfo(path);
}

QString pathOf(const UserFilePtr& file)
{
    return file ? QFileInfo(file->path()).absoluteFilePath() : QString();
}

} // namespace

GameFiles::GameFiles(const Catalog& catalog, QWidget* window)
    : m_catalog(catalog), m_window(window), m_savedGames(catalog),
      m_document(std::make_shared<Document>())
{
    connect(&m_reader, &Worker::failed, this, &GameFiles::announced);
    connect(&m_autosave, &Autosave::announced, this, &GameFiles::announced);
}

void GameFiles::refreshSavedGames()
{
    m_savedGames.refresh(m_autosave.flush());
}

void GameFiles::remove(const std::vector<SavedGame>& games)
{
    m_autosave.flush().wait(); // A save that is still queued would bring its game back.
    for (const SavedGame& game : games) {
        if (QFile file(game.path); !file.remove() && file.exists()) {
            Q_EMIT announced(Text("%1 could not be deleted: %2")
                                 .arg(game.path.toStdString())
                                 .arg(file.errorString().toStdString()));
        }
    }
    refreshSavedGames();
}

void GameFiles::beginPlaying(const Timeline& game, UserFilePtr mirror)
{
    Document document;
    if (mirror)
        document = {std::move(mirror), true};
    const AutosaveFile autosaveFile(m_catalog, game,
                                    QFileInfo(pathOf(document.file)).completeBaseName());
    begin(game, autosaveFile, Autosave::Start::AtOnce, document);
}

void GameFiles::beginViewing(const Timeline& game)
{
    begin(game, AutosaveFile(m_catalog, game, {}), Autosave::Start::WhenWorkedOn, {});
}

void GameFiles::beginOpened(const OpenedGame& game, const QString& path)
{
    const Timeline& timeline = game.timeline;
    if (game.file && isAutosaveFile(path)) {
        begin(timeline, AutosaveFile::continued(m_catalog, timeline, path),
              Autosave::Start::AtAnyChange, {});
        return;
    }
    Document document;
    if (game.file)
        document.file = game.file;
    else
        document.inputs = {path.toStdString()};
    begin(timeline, AutosaveFile(m_catalog, timeline, QFileInfo(path).completeBaseName()),
          Autosave::Start::WhenWorkedOn, document);
}

void GameFiles::begin(const Timeline& game, AutosaveFile autosaveFile, Autosave::Start start,
                      Document document)
{
    m_reader.cancel();
    if (hasUnsavedChanges())
        askAboutChanges({});
    document.savedWork = digestOfWork(game);
    m_document = std::make_shared<Document>(std::move(document));
    m_autosave.begin(game, std::move(autosaveFile), start,
                     m_document->isMirrored ? m_document->file : nullptr);
}

void GameFiles::open(const QString& path)
{
    // When the game's own file is reopened, the question about saving comes first, because the
    // answer changes what is read.
    if (isFileAt(m_document->file, path) && hasUnsavedChanges()) {
        askAboutChanges([this, path] {
            m_document->savedWork = digestOfWork(m_autosave.game().value());
            read(path);
        });
    } else {
        read(path);
    }
}

void GameFiles::read(const QString& path)
{
    m_reader.start(
        [path, written = m_autosave.flush(), &catalog = m_catalog](const Job&) {
            written.wait();
            return readAnyFile(path.toStdString(), catalog);
        },
        [this, path](const OpenedFile& file) {
            if (const auto* game = std::get_if<OpenedGame>(&file))
                beginOpened(*game, path);
            Q_EMIT opened(file, path);
        });
}

void GameFiles::askToOpen()
{
    QString folder =
        m_document->file ? QFileInfo(pathOf(m_document->file)).path() : gamesFolder.get();
    if (!QFileInfo(folder).isDir())
        folder = QFileInfo(autosaveFolder()).isDir() ? autosaveFolder() : QString();
    askForFileToOpen(m_window, folder, [this](const QString& path) { continueGame(path); });
}

void GameFiles::continueGame(const QString& path)
{
    if (path != m_autosave.path()) {
        open(path);
        return;
    }
    // Another window may have continued the game. The person then chose that version from the list,
    // so it is read from the file.
    m_reader.start([isOurs = m_autosave.isFileCurrent()](const Job&) { return isOurs.get(); },
                   [this, path](bool isOurs) {
                       if (isOurs)
                           Q_EMIT tableRequested();
                       else
                           open(path);
                   });
}

void GameFiles::continueStakedGame(const QString& gameKey)
{
    m_reader.start(
        [written = m_autosave.flush(), folder = autosaveFolder(), gameKey,
         &catalog = m_catalog](const Job&) {
            written.wait();
            for (const QFileInfo& file : autosaveFiles(folder)) {
                if (SavedGame::read(file, catalog).key == gameKey)
                    return file.filePath();
            }
            throw InputError(Text("The file of that game is missing or damaged, so the game "
                                  "cannot be resumed. You can only give it up."));
        },
        [this](const QString& path) { continueGame(path); });
}

void GameFiles::save()
{
    if (m_document->file)
        saveTo(pathOf(m_document->file));
    else
        askToSave();
}

void GameFiles::saveTo(const QString& path)
{
    saveGame(m_autosave.game().value(), m_document, path);
}

void GameFiles::askToSave()
{
    askForName(m_autosave.game().value(), m_document, {});
}

void GameFiles::askForName(const Timeline& game, const DocumentPtr& document,
                           const std::function<void()>& next)
{
    const QString suggestion = document->file
                                   ? pathOf(document->file)
                                   : QString::fromStdString(game.setup().entry->info().id);
    askForFileToSave(m_window, translated("Save the game"), translated("Glasstable games"),
                     "glasstable", suggestion, [this, game, document, next](const QString& path) {
                         // Bots may have moved while the name was being chosen.
                         const Timeline& latest =
                             document == m_document ? m_autosave.game().value() : game;
                         if (saveGame(latest, document, path) && next)
                             next();
                     });
}

bool GameFiles::saveGame(const Timeline& game, const DocumentPtr& document, const QString& path)
{
    if (document->isMirrored)
        m_autosave.flush().wait(); // Autosave must not be writing the same file.
    try {
        const UserFilePtr file = isFileAt(document->file, path)
                                     ? document->file
                                     : host().outputFile(path.toStdString(), document->inputs);
        write(*file, toGameFile(game), game.droppedTracesNotice());
        document->isMirrored = document->isMirrored && file == document->file;
        document->file = file;
    } catch (const InputError& error) {
        Q_EMIT announced(error.message());
        return false;
    }
    document->savedWork = digestOfWork(game);
    gamesFolder.set(QFileInfo(path).absolutePath());
    if (document == m_document)
        m_autosave.keepAs(QFileInfo(path).completeBaseName());
    return true;
}

void GameFiles::askToSaveLesson()
{
    const Timeline& game = m_autosave.game().value();
    try {
        lessonFileOf(game, {}); // Refuses a game without notes before asking for a name.
    } catch (const InputError& error) {
        Q_EMIT announced(error.message());
        return;
    }
    std::vector<std::filesystem::path> inputs = m_document->inputs;
    inputs.emplace_back(pathOf(m_document->file).toStdString());
    askForFileToSave(m_window, translated("Save as a lesson"), translated("Glasstable files"),
                     "json", translated("My lesson"), [this, game, inputs](const QString& path) {
                         try {
                             const UserFilePtr file = host().outputFile(path.toStdString(), inputs);
                             const QString title = QFileInfo(path).completeBaseName();
                             write(*file, lessonFileOf(game, title.toStdString()));
                             rememberLesson(path);
                         } catch (const InputError& error) {
                             Q_EMIT announced(error.message());
                         }
                     });
}

void GameFiles::write(UserFile& file, const std::string& contents, const Text& warning)
{
    const Text more = Text::lines({file.write(contents), warning});
    const Text news = Text::lines({Text("Saved as %1").arg(file.path().string()), more});
    if (more.isEmpty())
        Q_EMIT saved(news);
    else
        Q_EMIT announced(news);
}

bool GameFiles::prepareToClose()
{
    m_autosave.flush().wait();
    if (std::exchange(m_mayClose, false) || !hasUnsavedChanges())
        return true;
    askAboutChanges([this] {
        m_mayClose = true;
        Q_EMIT closeRequested();
    });
    return false;
}

bool GameFiles::hasUnsavedChanges() const
{
    const std::optional<Timeline>& game = m_autosave.game();
    const bool needsSaving =
        m_autosave.hasFailed() || (m_document->file && !m_document->isMirrored);
    return game && needsSaving && digestOfWork(*game) != m_document->savedWork;
}

void GameFiles::askAboutChanges(const std::function<void()>& next)
{
    const auto save = [this, game = m_autosave.game().value(), document = m_document, next] {
        // If its own file cannot be written, the game may still be saved under another name.
        if (!document->file || !saveGame(game, document, pathOf(document->file)))
            askForName(game, document, next);
        else if (next)
            next();
    };
    askAboutUnsavedChanges(
        m_window, {QFileInfo(pathOf(m_document->file)).fileName(), !m_autosave.hasFailed()}, save,
        next);
}

} // namespace glasstable::ui
