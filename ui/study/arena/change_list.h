#pragma once

#include "ai/evaluation/run_comparison.h"
#include "ui/study/arena/arena_run.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace glasstable::ui {

/// Lists the games whose results differ between the run that is shown and its baseline. Either
/// version of a game can be opened.
class ChangeList : public QWidget {
    Q_OBJECT

public:
    explicit ChangeList(const ArenaRun& run);

    void showComparison(const RunComparison& comparison);

Q_SIGNALS:
    void gameChosen(const glasstable::KeptRun& run, int bout, std::uint64_t game);

private:
    void open(const KeptRun& run);

    const ArenaRun& m_run;
    std::vector<RunComparison::Change> m_changes;
    QLabel* m_summary;
    QListWidget* m_list;
};

} // namespace glasstable::ui
