#pragma once

#include "core/base/input_error.h"

#include <QSqlDatabase>
#include <QVariant>

#include <functional>

namespace glasstable {

/// Another program has the file locked. The same call may work later.
class DatabaseBusy : public InputError {
public:
    DatabaseBusy();
};

/// One connection to an SQLite file. Whatever goes wrong is thrown as an InputError.
class Database {
public:
    using Row = QVariantList;

    /// The path ":memory:" gives a database that lasts as long as this object.
    explicit Database(const QString& path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Sets how long a statement waits for another program's lock before it throws DatabaseBusy.
    void setWait(int milliseconds);
    /// `values` fill the statement's question marks.
    QList<Row> run(const QString& statement, const QVariantList& values = {});
    /// Returns the first cell of the first row, or a null value if there is no row.
    QVariant value(const QString& statement, const QVariantList& values = {});
    /// Runs `work` in one transaction. Another running copy of the program waits until it ends.
    void inTransaction(const std::function<void()>& work);

private:
    QString m_connection;
};

} // namespace glasstable
