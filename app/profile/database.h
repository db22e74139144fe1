#pragma once

#include <QSqlDatabase>
#include <QVariant>

#include <functional>

namespace glasstable {

/// One connection to an SQLite file. Whatever goes wrong is thrown as an InputError.
class Database {
public:
    using Row = QVariantList;

    /// ":memory:" gives one that lasts as long as this object.
    explicit Database(const QString& path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// `values` fill the statement's question marks.
    QList<Row> run(const QString& statement, const QVariantList& values = {});
    /// The first cell of the answer; null if there is none.
    QVariant value(const QString& statement, const QVariantList& values = {});
    /// All of `work` is kept, or none of it. Another copy of the program waits its turn.
    void inTransaction(const std::function<void()>& work);

private:
    QString m_connection;
};

} // namespace glasstable
