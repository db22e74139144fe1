#include "ui/study/sandbox/sandbox_program.h"

#include "ai/teaching/trees/tree_check.h"
#include "ai/tree_game/tree_entry.h"
#include "ui/theme/translated.h"
#include "ui/widgets/agent_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/host.h"
#include "ui/widgets/saved_agents.h"

#include <QMenu>

namespace glasstable::ui {

SandboxProgram::SandboxProgram(const GameEntry& trees, Player program)
    : m_trees(trees), m_program(std::move(program)),
      m_name(makeButton({}, "program", this, &SandboxProgram::choose))
{
    m_name->setToolTip(translated("Choose another of your agents"));
    showName();
    setLayout(makeRow(
        {m_name,
         makeButton(translated("Restart and ask again"), "askAgain", this, &SandboxProgram::chosen),
         makeButton(translated("Run the test trees"), "runTestTrees", this,
                    &SandboxProgram::testTreesRequested)}));
    m_pause.setSingleShot(true);
    m_pause.setInterval(250);
    connect(&m_pause, &QTimer::timeout, this, &SandboxProgram::run);
    connect(&m_worker, &Worker::failed, this, &SandboxProgram::failed);
}

void SandboxProgram::choose()
{
    Q_EMIT declined(); // The sandbox keeps its algorithm until a program has been chosen.
    const auto take = [this](const SavedAgent& agent) {
        try {
            m_program = SavedAgents::instance().programOf(agent);
        } catch (const InputError& error) {
            Q_EMIT failed(error.message());
            return;
        }
        showName();
        Q_EMIT chosen();
    };
    const auto add = [this, take] {
        auto* dialog = new AgentDialog({}, m_trees, window());
        connect(dialog, &AgentDialog::saved, this, take);
        dialog->open();
    };
    std::vector<SavedAgent> saved;
    try {
        saved = SavedAgents::instance().all(); // An agent for any game may search a tree.
    } catch (const InputError& error) {
        Q_EMIT failed(error.message());
    }
    if (saved.empty()) {
        add();
        return;
    }
    auto* menu = new QMenu(window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const SavedAgent& agent : saved)
        menu->addAction(QString::fromStdString(agent.name), this, std::bind_front(take, agent));
    menu->addAction(translated("Add an agent…"), this, add);
    menu->popup(QCursor::pos());
}

void SandboxProgram::search(const TypedTree& tree)
{
    m_worker.cancel();
    m_tree = tree;
    m_pause.start();
}

void SandboxProgram::cancel()
{
    m_pause.stop();
    m_worker.cancel();
}

void SandboxProgram::showName()
{
    if (m_program)
        m_name->setText(m_name->fontMetrics().elidedText(translated(m_program->title()),
                                                         Qt::ElideMiddle, 30 * grid));
}

void SandboxProgram::run()
{
    m_worker.start(
        [tree = m_tree, program = m_program.value()](const Job& job) {
            try {
                const Decision decision = decideOnTree(tree, program, 0, job);
                return std::pair(decision, checkAnswerOnTree(tree, observeTree(tree), decision));
            } catch (const AgentFailure& failure) {
                throw InputError(host().reportOf(failure));
            }
        },
        [this](const std::pair<Decision, AuditReport>& answer) {
            Q_EMIT answered(answer.first, answer.second);
        });
}

} // namespace glasstable::ui
