#include "app/profile/profile_file.h"

#include "app/platform/files.h"

#include <QJsonDocument>
#include <QUuid>

namespace glasstable {

ProfileFile::ProfileFile(QString path, Schema schema)
    : m_path(std::move(path)), m_waiting(m_path + ".waiting"), m_schema(std::move(schema))
{
    constexpr int retryIntervalMs = 500;
    m_retry.setInterval(retryIntervalMs);
    m_retry.callOnTimeout([this] { retry(); });
}

QList<Database::Row> ProfileFile::read(const QString& statement, const QVariantList& values)
{
    QList<Database::Row> rows;
    const auto query = [&](Database& database) { rows = database.run(statement, values); };
    if (!tryFile(query))
        query(copy());
    return rows;
}

bool ProfileFile::change(const QJsonObject& change)
{
    bool isMade = false;
    const auto make = [&](Database& database) {
        database.inTransaction([&] { isMade = m_schema.apply(database, change); });
    };
    if (tryFile(make))
        return isMade;

    Database& database = copy();
    QString name;
    database.inTransaction([&] {
        isMade = m_schema.apply(database, change);
        if (isMade)
            name = postpone(change);
    });
    m_copy->applied << name;
    return isMade;
}

bool ProfileFile::tryFile(const std::function<void(Database&)>& work)
{
    try {
        if (!m_file)
            openFileOrMemory();
        m_file->setWait(waitMs());
        for (const QString& name : m_trouble.isEmpty() ? waitingChanges() : QStringList()) {
            applyWaiting(*m_file, name);
            // No later change may be made while this one could be applied again.
            if (!m_waiting.remove(name) && m_waiting.exists(name))
                return false;
        }
        work(*m_file);
    } catch (const DatabaseBusy&) {
        return false;
    }
    m_copy.reset();
    m_retry.stop();
    return true;
}

void ProfileFile::openFileOrMemory()
{
    try {
        QDir().mkpath(QFileInfo(m_path).path());
        m_file = open(m_path);
    } catch (const DatabaseBusy&) {
        throw;
    } catch (const InputError& error) {
        m_trouble = Text("%1 It is left as it is, in %2. You can play, but results and cards will "
                         "not be kept.")
                        .arg(error.cause())
                        .arg(m_path.toStdString());
        m_file = open(":memory:");
    }
}

std::unique_ptr<Database> ProfileFile::open(const QString& path) const
{
    auto database = std::make_unique<Database>(path);
    database->setWait(waitMs());
    m_schema.prepare(*database);
    return database;
}

int ProfileFile::waitMs() const
{
    // This is enough for another window's transaction. One page makes many calls, so only the first
    // of them waits.
    constexpr int firstWaitMs = 200;
    return m_copy ? 0 : firstWaitMs;
}

void ProfileFile::retry()
{
    try {
        tryFile([](Database&) {});
    } catch (const InputError&) {
        m_retry.stop(); // The next read or change meets the same error, and reports it.
    }
}

Database& ProfileFile::copy()
{
    if (!m_copy)
        m_copy = makeCopy();
    for (const QString& name : waitingChanges()) {
        if (!m_copy->applied.contains(name))
            applyWaiting(*m_copy->database, name);
        m_copy->applied << name;
    }
    if (!m_retry.isActive())
        m_retry.start();
    return *m_copy->database;
}

std::unique_ptr<ProfileFile::Copy> ProfileFile::makeCopy()
{
    // On POSIX systems, closing a file releases all of this process's locks on it.
    m_file.reset();
    auto made = std::make_unique<Copy>();
    const QString path = made->folder.filePath("profile.sqlite");
    if (!made->folder.isValid() || !QFile::copy(m_path, path))
        throw DatabaseBusy();
    // With these, SQLite leaves the other program's unfinished transaction out of the copy.
    for (const char* suffix : {"-journal", "-wal"})
        QFile::copy(m_path + suffix, path + suffix);
    made->database = open(path);
    made->database->run("PRAGMA synchronous = OFF");
    return made;
}

QStringList ProfileFile::waitingChanges() const
{
    return QDir(m_waiting.path()).entryList({"*.json"}, QDir::Files, QDir::Name);
}

QString ProfileFile::postpone(const QJsonObject& change) const
{
    const QStringList earlier = waitingChanges();
    const int number = earlier.isEmpty() ? 1 : earlier.last().section('-', 0, 0).toInt() + 1;
    QString name = QString("%1-%2.json")
                       .arg(number, 9, 10, QChar('0'))
                       .arg(QUuid::createUuid().toString(QUuid::Id128));
    QDir().mkpath(m_waiting.path());
    writeFileSafely(m_waiting.filePath(name).toStdString(),
                    QJsonDocument(change).toJson().toStdString());
    return name;
}

void ProfileFile::applyWaiting(Database& database, const QString& name) const
{
    // It is read under the lock, because another window may just have applied and removed it.
    database.inTransaction([&] {
        QFile file(m_waiting.filePath(name));
        if (file.open(QIODevice::ReadOnly))
            m_schema.apply(database, QJsonDocument::fromJson(file.readAll()).object());
        else if (file.exists())
            throw DatabaseBusy();
    });
}

} // namespace glasstable
