#include "app/profile/database.h"

#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace glasstable {
namespace {

[[noreturn]] void refuse(const QSqlError& error)
{
    // The low byte of SQLite's extended result code is the primary code.
    constexpr int sqliteBusy = 5;
    if (error.nativeErrorCode().toInt() % 256 == sqliteBusy)
        throw DatabaseBusy();
    const QString cause =
        error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    throw InputError(Text("The profile could not be used: %1.").arg(cause.toStdString()));
}

} // namespace

DatabaseBusy::DatabaseBusy()
    : InputError(Text("Another program is using the profile. Results and cards cannot be read or "
                      "saved until it has finished."))
{
}

Database::Database(const QString& path) : m_connection(QUuid::createUuid().toString())
{
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
    database.setDatabaseName(path);
}

Database::~Database()
{
    QSqlDatabase::removeDatabase(m_connection);
}

void Database::setWait(int milliseconds)
{
    run(QString("PRAGMA busy_timeout = %1").arg(milliseconds));
}

QList<Database::Row> Database::run(const QString& statement, const QVariantList& values)
{
    const QSqlDatabase database = QSqlDatabase::database(m_connection);
    if (!database.isOpen())
        refuse(database.lastError());
    QSqlQuery query(database);
    if (!query.prepare(statement))
        refuse(query.lastError());
    for (const QVariant& value : values) // Qt would store an empty string that is null as NULL.
        query.addBindValue(
            value.typeId() == QMetaType::QString && value.toString().isEmpty() ? "" : value);
    if (!query.exec())
        refuse(query.lastError());

    QList<Row> rows;
    const int columns = query.record().count();
    while (query.next()) {
        Row& row = rows.emplace_back();
        for (int column = 0; column < columns; ++column)
            row << query.value(column);
    }
    if (query.lastError().isValid())
        refuse(query.lastError());
    return rows;
}

QVariant Database::value(const QString& statement, const QVariantList& values)
{
    return run(statement, values).value(0).value(0);
}

void Database::inTransaction(const std::function<void()>& work)
{
    // The lock is taken at once, so that what `work` reads still holds when it writes.
    run("BEGIN EXCLUSIVE");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        QSqlDatabase::database(m_connection).rollback();
        throw;
    }
}

} // namespace glasstable
