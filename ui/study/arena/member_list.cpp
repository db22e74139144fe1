#include "ui/study/arena/member_list.h"

#include "ui/theme/translated.h"
#include "ui/widgets/agent_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/saved_agents.h"

#include <QCheckBox>

namespace glasstable::ui {
namespace {

void includeOnce(std::vector<AgentSpec>& agents, const AgentSpec& agent)
{
    if (std::ranges::count(agents, agent) == 0)
        agents.push_back(agent);
}

/// Each kind of agent, followed by the levels that use it with other parameters.
std::vector<AgentSpec> builtInAgents(const GameEntry& entry)
{
    std::vector<AgentSpec> agents;
    for (const AgentType& type : entry.agents) {
        agents.push_back(entry.agent(type.name));
        for (const GameEntry::Level& level : entry.levels) {
            if (const AgentSpec agent = entry.agent(level.agent); agent.type == &type)
                includeOnce(agents, agent);
        }
    }
    return agents;
}

} // namespace

MemberList::MemberList(ArenaRequest& request) : m_request(request)
{
    setLayout(makeColumn({}, grid / 2));
    for (const AgentSpec& agent : builtInAgents(*request.setup.entry))
        layout()->addWidget(makeBox(agent));
    for (const AgentSpec& program : SavedAgents::instance().programsFor(*request.setup.entry))
        addProgram(program);
    QPushButton* add = makeButton(translated("Add an agent…"), "addMember", "small");
    connect(add, &QPushButton::clicked, this, [this] { editAgent({}); });
    layout()->addWidget(add);
    layout()->setAlignment(add, Qt::AlignLeft);
}

QCheckBox* MemberList::makeBox(const AgentSpec& agent)
{
    // A single ampersand would mark a shortcut key.
    auto* box = new QCheckBox(translated(shortTitle(agent)).replace('&', "&&"));
    box->setObjectName(QString::fromStdString("member_" + agent.type->name));
    box->setToolTip(translated(agent.type->help));
    box->setChecked(std::ranges::count(m_request.members, agent) > 0);
    connect(box, &QCheckBox::toggled, this, [this, agent](bool isIn) {
        std::erase(m_request.members, agent);
        if (isIn)
            m_request.members.push_back(agent);
    });
    return box;
}

void MemberList::addProgram(const AgentSpec& program)
{
    QCheckBox* box = makeBox(program);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const QString command = QString::fromStdString(program.program.value().command);
    box->setToolTip(QString("<p>%1</p>").arg(command.toHtmlEscaped()));
    QPushButton* change = makeButton(translated("Edit…"), "changeMember", "small");
    connect(change, &QPushButton::clicked, this,
            [this, name = savedNameOf(program)] { editAgent(name); });
    layout()->addWidget(makeWidget(makeRow({{box, 1}, change})));
}

void MemberList::editAgent(const std::string& name)
{
    auto* dialog = new AgentDialog(name, *m_request.setup.entry, window());
    connect(dialog, &AgentDialog::saved, this, [this, name](const SavedAgent& agent) {
        std::erase_if(m_request.members, [&name](const AgentSpec& member) {
            return member.program && savedNameOf(member) == name;
        });
        m_request.members.push_back(SavedAgents::instance().programOf(agent));
    });
    dialog->open();
}

} // namespace glasstable::ui
