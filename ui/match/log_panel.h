#pragma once

#include "core/match/timeline.h"
#include "ui/tables/retelling.h"

#include <QListWidget>

namespace glasstable::ui {

/// Lists the moves of the current line in words. Choosing a row goes to that position.
class LogPanel : public QListWidget {
    Q_OBJECT

public:
    LogPanel();

    /// Lists the moves up to `latest`, and writes only the rows that have changed. The seed reveals
    /// the whole deal, so take `showsSeed` from Disclosure.
    void showLine(const Timeline& timeline, NodeId latest, Observers observers, bool showsSeed,
                  Retelling retell = nullptr);
    /// Makes the next `showLine` write every row.
    void forgetRows();
    QSize sizeHint() const override;

Q_SIGNALS:
    void nodeChosen(NodeId id);

private:
    Observers m_observers;
    /// The node that each row shows.
    std::vector<std::optional<NodeId>> m_nodes;
};

} // namespace glasstable::ui
