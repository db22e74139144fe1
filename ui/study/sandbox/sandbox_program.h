#pragma once

#include "ai/any_game/typed_tree.h"
#include "ai/evaluation/audit/audit.h"
#include "ui/widgets/worker.h"

#include <QWidget>

class QPushButton;

namespace glasstable::ui {

/// The sandbox's controls for a user's own program, and the work of running it on a tree.
class SandboxProgram final : public QWidget {
    Q_OBJECT

public:
    SandboxProgram(const GameEntry& trees, Player program);

    /// Empty until the user has chosen one.
    const Player& program() const { return m_program; }
    /// Asks for the program's command, and then emits `chosen` or `declined`.
    void choose();
    /// Runs the program after a short pause, so that it is not started for every keystroke.
    void search(const TypedTree& tree);
    void cancel();

Q_SIGNALS:
    void chosen();
    void declined();
    void answered(const glasstable::Decision& decision, const glasstable::AuditReport& report);
    void failed(const glasstable::Text& cause);
    void testTreesRequested();

private:
    void showName();
    void run();

    const GameEntry& m_trees;
    Player m_program;
    TypedTree m_tree;
    QPushButton* m_name;
    QTimer m_pause;
    Worker m_worker;
};

} // namespace glasstable::ui
