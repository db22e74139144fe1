#pragma once

#include "ui/study/arena/arena_run.h"

#include <QWidget>

class QCheckBox;

namespace glasstable::ui {

/// The check boxes that choose a league's members. Every member has one, so the ticked boxes are
/// exactly the agents that will play.
class MemberList : public QWidget {
    Q_OBJECT

public:
    /// The request outlives the list. The form makes a new list when the saved agents change.
    explicit MemberList(ArenaRequest& request);

private:
    QCheckBox* makeBox(const AgentSpec& agent);
    void addProgram(const AgentSpec& program);
    /// Edits a saved agent, or adds one if the name is empty, and makes it a member.
    void editAgent(const std::string& name);

    ArenaRequest& m_request;
};

} // namespace glasstable::ui
