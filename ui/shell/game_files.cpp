#include "ui/shell/game_files.h"

#include "core/base/files.h"
#include "core/match/game_file.h"
#include "ui/profile/campaign.h"
#include "ui/theme/translated.h"
#include "ui/widgets/file_dialogs.h"

namespace glasstable::ui {
namespace {

bool holdsGame(const std::string& path, const QString& gameKey, const Catalog& catalog)
{
    try {
        return keyOf(fromGameFile(readTextFile(path), path, catalog).setup()) == gameKey;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

GameFiles::GameFiles(const Catalog& catalog, QWidget* window) : m_catalog(catalog), m_window(window)
{
    connect(&m_reader, &Worker::failed, this, &GameFiles::failed);
    connect(&m_autosave, &Autosave::failed, this,
            [this](const Text& cause) { Q_EMIT failed(Text("Autosave failed. %1").arg(cause)); });
}

void GameFiles::startNewGame(const QString& mirror)
{
    m_reader.cancel();
    m_autosave.startNewGame();
    m_autosave.setMirror(mirror);
    m_path = mirror;
}

void GameFiles::open(const QString& path)
{
    m_reader.start([path, &catalog = m_catalog](
                       const Job&) { return readAnyFile(path.toStdString(), catalog); },
                   [this, path](const OpenedFile& file) {
                       if (const auto* game = std::get_if<OpenedGame>(&file)) {
                           const bool isOurs = m_autosave.continueGame(path);
                           // Save must never write a game over a file of cases.
                           m_path = game->isGameFile && !isOurs ? path : QString();
                       }
                       Q_EMIT opened(file, path);
                   });
}

void GameFiles::askToOpen()
{
    askForFileToOpen(m_window, QFileInfo(m_path).path(),
                     [this](const QString& path) { open(path); });
}

void GameFiles::findStakedGame(const QString& gameKey)
{
    m_reader.start(
        [files = m_autosave.savedGames(), gameKey, &catalog = m_catalog](const Job&) {
            for (const QFileInfo& file : files) {
                if (holdsGame(file.filePath().toStdString(), gameKey, catalog))
                    return file.filePath();
            }
            throw InputError(Text("That game is no longer among the saved ones. Call it off, and "
                                  "the cards stay yours."));
        },
        [this](const QString& path) { Q_EMIT stakedGameFound(path); });
}

void GameFiles::save(const Timeline& game)
{
    if (m_path.isEmpty())
        askToSave(game);
    else
        saveTo(m_path, game);
}

void GameFiles::saveTo(const QString& path, const Timeline& game)
{
    if (write(path, toGameFile(game)))
        m_path = path;
}

void GameFiles::askToSave(const Timeline& game)
{
    askForFileToSave(
        m_window, translated("Save the game"), translated("Glasstable games"), "glasstable",
        m_path.isEmpty() ? QString::fromStdString(game.setup().entry->info().id) : m_path,
        [this, game](const QString& path) { saveTo(path, game); });
}

void GameFiles::askToSaveLesson(const Timeline& game)
{
    try {
        lessonFileOf(game, {}); // So that a game with no notes is refused before a name is chosen.
    } catch (const InputError& error) {
        Q_EMIT failed(error.message());
        return;
    }
    askForFileToSave(
        m_window, translated("Save as a lesson"), translated("Glasstable files"), "json",
        translated("My lesson"), [this, game](const QString& path) {
            write(path, lessonFileOf(game, QFileInfo(path).completeBaseName().toStdString()));
        });
}

bool GameFiles::write(const QString& path, const std::string& contents)
{
    try {
        writeFileSafely(path.toStdString(), contents);
    } catch (const InputError& error) {
        Q_EMIT failed(error.message());
        return false;
    }
    Q_EMIT saved(Text("Saved as %1").arg(path.toStdString()));
    return true;
}

} // namespace glasstable::ui
