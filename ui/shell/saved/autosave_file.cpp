#include "ui/shell/saved/autosave_file.h"

#include "core/base/digest.h"
#include "core/match/game_file.h"
#include "ui/widgets/host.h"
#include "ui/widgets/store_lock.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QUuid>

namespace glasstable::ui {
namespace {

/// In characters. Even in UTF-8, this leaves room for the rest of the file's name.
constexpr int maxAutosaveNameLength = 60;
constexpr int autosaveIdLength = 12;

/// NAME-ID.glasstable, or the 32 digits that Glasstable used before games had names.
QRegularExpressionMatch matchAutosaveName(const QString& path)
{
    static const QRegularExpression pattern(
        QString(R"(^(?:(.*)-[0-9a-f]{%1}|[0-9a-f]{32})\.glasstable$)").arg(autosaveIdLength));
    return pattern.match(QFileInfo(path).fileName());
}

/// Whether two games are the same, apart from their current positions.
bool isSameGame(Timeline one, Timeline other)
{
    one.goTo(Timeline::root);
    other.goTo(Timeline::root);
    return toGameFile(one) == toGameFile(other);
}

/// Removes the temporary files of saves that a crash interrupted. A recent one is left, because
/// another window may be writing it.
void removeOldDrafts(const QString& folder)
{
    const QDateTime anHourAgo = QDateTime::currentDateTimeUtc().addSecs(-3600);
    for (const QFileInfo& draft :
         QDir(folder).entryInfoList({"*.glasstable.part*"}, QDir::Files | QDir::Hidden)) {
        if (draft.suffix().startsWith("part") && draft.lastModified() < anHourAgo)
            QFile::remove(draft.filePath());
    }
}

void setModificationTime(const QString& path, const QDateTime& time)
{
    if (QFile file(path); file.open(QIODevice::ReadOnly))
        file.setFileTime(time, QFile::FileModificationTime);
}

} // namespace

QString autosaveFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + "/glasstable/autosave";
}

QFileInfoList autosaveFiles(const QString& folder)
{
    return QDir(folder).entryInfoList({"*.glasstable"}, QDir::Files | QDir::Hidden, QDir::Time);
}

bool isAutosaveFile(const QString& path)
{
    return matchAutosaveName(path).hasMatch() && QFileInfo(path).dir() == QDir(autosaveFolder());
}

QString autosavedGameName(const QString& path)
{
    const QRegularExpressionMatch match = matchAutosaveName(path);
    return match.hasMatch() ? match.captured(1) : QFileInfo(path).completeBaseName();
}

std::string digestOfWork(const Timeline& game)
{
    Digest digest;
    for (const Player& player : game.setup().seats)
        digest.add(toString(player));
    for (NodeId id = Timeline::root; id < game.size(); ++id) {
        const TimelineNode& node = game[id];
        const Chooser& chooser = node.chooser;
        const bool isPredictable = chooser.forced || (chooser.agent && !chooser.agent->program);
        const bool isBranch = node.parent && game[*node.parent].children.front() != id;
        if (isPredictable && !isBranch && node.note.empty())
            continue;
        digest.add(id);
        digest.add(node.note);
    }
    return digest.toString();
}

AutosaveFile::AutosaveFile(const Catalog& catalog, Timeline game, const QString& name)
    : m_catalog(&catalog), m_lastGame(std::move(game))
{
    setName(name);
}

AutosaveFile AutosaveFile::continued(const Catalog& catalog, const Timeline& game,
                                     const QString& path)
{
    AutosaveFile file(catalog, game, autosavedGameName(path));
    file.m_path = file.m_folder + "/" + QFileInfo(path).fileName();
    return file;
}

void AutosaveFile::setName(const QString& name)
{
    m_name = name.left(maxAutosaveNameLength);
}

Text AutosaveFile::write(const Timeline& game)
{
    if (m_lastText.empty())
        removeOldDrafts(m_folder);
    QDir().mkpath(m_folder);
    const QString old = m_path.isEmpty() ? findEarlierCopy() : m_path;
    StoreLock lock(old);
    const bool exists = QFile::exists(old);
    const bool isOurs = exists && lock.acquire() == QLockFile::NoError && holdsLastGame(old);
    // If only the current position changed, a second copy of the game is not worth making.
    if (!isOurs && !m_path.isEmpty() && isSameGame(game, m_lastGame))
        return {};

    const QString path =
        isOurs && (m_name.isEmpty() || autosavedGameName(old) == m_name) ? old : makeNewPath();
    const QDateTime lastChanged = QFileInfo(old).lastModified();
    std::string text = toGameFile(game);
    host().writeFileSafely(path.toStdString(), text);
    // Games are listed by date, and looking through a game must not move it up the list.
    if (isOurs && game.size() == m_lastGame.size()
        && digestOfWork(game) == digestOfWork(m_lastGame))
        setModificationTime(path, lastChanged);
    if (isOurs && path != old)
        QFile::remove(old);
    m_path = path;
    m_lastGame = game;
    m_lastText = std::move(text);
    return exists && !isOurs
               ? Text("This game was also changed in another window. My games keeps both versions.")
               : Text();
}

bool AutosaveFile::holdsLastGame(const QString& path) const
{
    try {
        const std::string text = host().readTextFile(path.toStdString());
        return (!text.empty() && text == m_lastText)
               || isSameGame(fromGameFile(text, path.toStdString(), *m_catalog), m_lastGame);
    } catch (const InputError&) {
        return false;
    }
}

QString AutosaveFile::findEarlierCopy() const
{
    if (m_name.isEmpty())
        return {};
    for (const QFileInfo& file : autosaveFiles(m_folder)) {
        if (matchAutosaveName(file.fileName()).captured(1) == m_name
            && holdsLastGame(file.filePath()))
            return file.filePath();
    }
    return {};
}

QString AutosaveFile::makeNewPath() const
{
    const QString gameId = QString::fromStdString(m_lastGame.setup().entry->info().id);
    return m_folder + "/" + (m_name.isEmpty() ? gameId : m_name) + "-"
           + QUuid::createUuid().toString(QUuid::Id128).right(autosaveIdLength) + ".glasstable";
}

} // namespace glasstable::ui
