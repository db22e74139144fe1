#pragma once

#include "core/match/catalog.h"
#include "ui/widgets/worker.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace glasstable::ui {

/// Asks a program for one move, and shows what happened.
class ConnectionTest : public QWidget {
public:
    ConnectionTest();

    void start(const GameEntry& entry, const AgentSpec& program);
    /// Cancels any test, and shows a message in place of its result. `role` names a style.
    void showStatus(const Text& words, const char* role, const std::string& errors = {});

private:
    QLabel* m_verdict;
    QPlainTextEdit* m_errors;
    Worker m_worker;
};

} // namespace glasstable::ui
