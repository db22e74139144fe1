#include "ui/shell/autosave.h"

#include "core/base/files.h"
#include "core/match/game_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace glasstable::ui {
namespace {

QFileInfoList gamesIn(const QString& folder)
{
    return QDir(folder).entryInfoList({"*.glasstable"}, QDir::Files, QDir::Time);
}

} // namespace

Autosave::Autosave()
    : m_folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
               + "/glasstable/autosave")
{
    m_writer.setMaxThreadCount(1);
}

QFileInfoList Autosave::savedGames()
{
    m_writer.waitForDone();
    return gamesIn(m_folder);
}

void Autosave::startNewGame()
{
    m_path = m_folder + "/" + QUuid::createUuid().toString(QUuid::Id128) + ".glasstable";
    m_replaces.clear();
    m_mirror.clear();
}

bool Autosave::continueGame(const QString& path)
{
    startNewGame();
    if (QFileInfo(path).absolutePath() == QFileInfo(m_path).absolutePath())
        m_replaces = path;
    return !m_replaces.isEmpty();
}

void Autosave::save(const Timeline& timeline)
{
    m_writer.start([this, text = toGameFile(timeline), folder = m_folder, path = m_path,
                    replaces = m_replaces, mirror = m_mirror] {
        const auto write = [&](const QString& target) {
            try {
                writeFileSafely(target.toStdString(), text);
                return true;
            } catch (const InputError& error) {
                QMetaObject::invokeMethod(
                    this, [this, cause = error.message()] { Q_EMIT failed(cause); });
                return false;
            }
        };
        if (!mirror.isEmpty())
            write(mirror);
        QDir().mkpath(folder);
        const bool isFirstSave = !QFile::exists(path);
        if (!write(path) || !isFirstSave)
            return;
        if (!replaces.isEmpty())
            QFile::remove(replaces);
        for (const QFileInfo& old : gamesIn(folder).mid(gamesKept))
            QFile::remove(old.filePath());
    });
}

} // namespace glasstable::ui
