#pragma once

#include "app/profile/database.h"

#include <QDir>
#include <QJsonObject>
#include <QSet>
#include <QTemporaryDir>
#include <QTimer>

#include <memory>

namespace glasstable {

/// The profile's SQLite file, which stays usable while another program has it locked.
///
/// Every write is described as a change, in JSON. If the file is locked, the change waits in a
/// folder beside it, and reads use a private copy that has all the waiting changes. As soon as the
/// file is free, any running copy of the program applies them in order, so they also outlive this
/// one.
///
/// A file that is damaged, or from a newer version, is left as it is, and a database in memory is
/// used instead. The functions throw InputError.
class ProfileFile {
public:
    struct Schema {
        /// Fills a blank database, and throws InputError if any other is not a usable profile.
        std::function<void(Database&)> prepare;
        /// Makes a change, or returns false and writes nothing. A kill can cause a change to be
        /// applied twice in a row, which must have the same effect as once.
        std::function<bool(Database&, const QJsonObject&)> apply;
    };

    ProfileFile(QString path, Schema schema);

    /// Why the file is not being used. It is empty unless the database is in memory.
    const Text& trouble() const { return m_trouble; }

    QList<Database::Row> read(const QString& statement, const QVariantList& values = {});
    /// Returns false if the schema refuses the change.
    bool change(const QJsonObject& change);

private:
    struct Copy {
        QTemporaryDir folder;
        std::unique_ptr<Database> database;
        /// The names of the waiting changes that it has.
        QSet<QString> applied;
    };

    /// Brings the file up to date, and runs `work` on it. Returns false if the file is locked.
    bool tryFile(const std::function<void(Database&)>& work);
    void openFileOrMemory();
    std::unique_ptr<Database> open(const QString& path) const;
    int waitMs() const;
    void retry();

    /// Returns the private copy, with all the waiting changes.
    Database& copy();
    std::unique_ptr<Copy> makeCopy();

    /// The names of the waiting changes, oldest first.
    QStringList waitingChanges() const;
    /// Adds a change to the waiting ones, and returns its name.
    QString postpone(const QJsonObject& change) const;
    void applyWaiting(Database& database, const QString& name) const;

    QString m_path;
    QDir m_waiting;
    Schema m_schema;
    std::unique_ptr<Database> m_file;
    /// Null unless the file was locked at the last attempt.
    std::unique_ptr<Copy> m_copy;
    QTimer m_retry;
    Text m_trouble;
};

} // namespace glasstable
