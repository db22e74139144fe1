#include "ui/study/arena/audit_button.h"

#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace glasstable::ui {

AuditButton::AuditButton(const ArenaRun& run) : QPushButton(translated("Audit…")), m_run(run)
{
    setObjectName("auditProgram");
    setRole(this, "small");
    setToolTip(translated("Look for bugs in the program's algorithm"));
    if (programs().empty())
        hide();
    connect(&run, &ArenaRun::switched, this, [this] { setVisible(!programs().empty()); });
    connect(this, &QPushButton::clicked, this, &AuditButton::choose);
}

std::vector<AgentSpec> AuditButton::programs() const
{
    std::vector<AgentSpec> agents;
    if (m_run.contest())
        agents = m_run.contest()->agents();
    std::erase_if(agents, [](const AgentSpec& agent) { return !agent.program; });
    return agents;
}

void AuditButton::choose()
{
    const Contest& contest = *m_run.contest();
    const Setup setup = contest.bouts().front().plan.setup;
    const std::vector<AgentSpec> agents = programs();
    if (agents.size() == 1) {
        Q_EMIT auditRequested(setup, agents.front());
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const AgentSpec& agent : agents) {
        menu->addAction(translated(contest.titleOf(agent)).replace('&', "&&"), this,
                        [this, setup, agent] { Q_EMIT auditRequested(setup, agent); });
    }
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

} // namespace glasstable::ui
