#include "ui/study/sandbox/sandbox_program.h"

#include "ai/teaching/trees/tree_check.h"
#include "ai/tree_game/tree_entry.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/host.h"
#include "ui/widgets/program_dialog.h"

namespace glasstable::ui {

SandboxProgram::SandboxProgram(const GameEntry& trees, Player program)
    : m_trees(trees), m_program(std::move(program)),
      m_name(makeButton({}, "program", this, &SandboxProgram::choose))
{
    m_name->setToolTip(translated("Change or test the command that runs your program"));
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
    auto* dialog = new ProgramDialog(m_trees, m_trees.info().defaultRules(), m_program, window());
    connect(dialog, &QDialog::rejected, this, &SandboxProgram::declined);
    connect(dialog, &ProgramDialog::chosen, this, [this](const AgentSpec& agent) {
        m_program = agent;
        showName();
        Q_EMIT chosen();
    });
    dialog->open();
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
