#pragma once

#include "ui/study/arena/arena_run.h"

#include <QPushButton>

namespace glasstable::ui {

/// Leads from an arena run to the audit of a program in it. It is hidden if no program plays.
class AuditButton : public QPushButton {
    Q_OBJECT

public:
    explicit AuditButton(const ArenaRun& run);

Q_SIGNALS:
    void auditRequested(const glasstable::Setup& setup, const glasstable::AgentSpec& agent);

private:
    std::vector<AgentSpec> programs() const;
    void choose();

    const ArenaRun& m_run;
};

} // namespace glasstable::ui
