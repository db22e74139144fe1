#pragma once

#include <QLockFile>

namespace glasstable::ui {

/// Keeps other windows from writing one of the program's own files while this window does.
class StoreLock {
public:
    explicit StoreLock(const QString& path) : m_lock(path + ".lock")
    {
        m_lock.setStaleLockTime(timeoutMs / 4); // A kill can leave a lock that names no process.
    }

    /// Waits briefly, because another window holds the lock only while it writes.
    QLockFile::LockError acquire()
    {
        m_lock.tryLock(timeoutMs);
        return m_lock.error();
    }

private:
    static constexpr int timeoutMs = 2000;

    QLockFile m_lock;
};

} // namespace glasstable::ui
