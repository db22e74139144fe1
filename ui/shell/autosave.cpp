#include "ui/shell/autosave.h"

#include "core/base/files.h"
#include "core/match/game_file.h"
#include "ui/widgets/handover.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace glasstable::ui {
namespace {

QFileInfoList gamesIn(const QString& folder)
{
    return QDir(folder).entryInfoList({"*.glasstable"}, QDir::Files, QDir::Time);
}

/// Drops the oldest games, and the drafts of saves that a crash cut short.
void tidyFolder(const QString& folder)
{
    for (const QFileInfo& old : gamesIn(folder).mid(Autosave::gamesKept))
        QFile::remove(old.filePath());
    // A younger draft may be another running copy's.
    const QDateTime anHourAgo = QDateTime::currentDateTimeUtc().addSecs(-3600);
    for (const QFileInfo& draft : QDir(folder).entryInfoList({"*.glasstable.part*"}, QDir::Files)) {
        if (draft.lastModified() < anHourAgo)
            QFile::remove(draft.filePath());
    }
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
    ++m_pending;
    Q_EMIT savingChanged(true);
    m_writer.start(Handover([this, timeline, folder = m_folder, path = m_path,
                             replaces = m_replaces, mirror = m_mirror] {
        const std::string text = toGameFile(timeline);
        std::vector<Text> failures;
        const auto write = [&](const QString& target) {
            try {
                writeFileSafely(target.toStdString(), text);
                return true;
            } catch (const InputError& error) {
                failures.push_back(error.message());
                return false;
            }
        };
        if (!mirror.isEmpty())
            write(mirror);
        QDir().mkpath(folder);
        const bool isFirstSave = !QFile::exists(path);
        if (write(path) && isFirstSave) {
            if (!replaces.isEmpty())
                QFile::remove(replaces);
            tidyFolder(folder);
        }
        QMetaObject::invokeMethod(this, Handover([this, failures] { finish(failures); }));
    }));
}

void Autosave::finish(const std::vector<Text>& failures)
{
    for (const Text& cause : failures)
        Q_EMIT failed(cause);
    Q_EMIT savingChanged(--m_pending > 0);
}

} // namespace glasstable::ui
