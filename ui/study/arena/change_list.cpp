#include "ui/study/arena/change_list.h"

#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QListWidget>

namespace glasstable::ui {
namespace {

Text changeInWords(const RunComparison::Change& change, const Contest& contest)
{
    const auto words = [](Result result) {
        return std::array{Text("a loss"), Text("a draw"), Text("a win")}.at(
            static_cast<std::size_t>(result));
    };
    Text line = (change.after > change.before ? Text("▲ Deal %1, game %2: %3 became %4")
                                              : Text("▼ Deal %1, game %2: %3 became %4"))
                    .arg(change.deal + 1)
                    .arg(change.game + 1)
                    .arg(words(change.before))
                    .arg(words(change.after));
    if (contest.bouts().size() == 1)
        return line;
    const std::vector<Player>& seats = contest.bouts()[change.bout].plan.setup.seats;
    return Text("%1 (%2)").arg(line).arg(Text("%1 against %2")
                                             .arg(contest.titleOf(seats.front().value()))
                                             .arg(contest.titleOf(seats.back().value())));
}

} // namespace

ChangeList::ChangeList(const ArenaRun& run)
    : m_run(run), m_summary(withName(makeParagraph({}, "muted"), "changeSummary")),
      m_list(withName(new QListWidget, "changedGames", translated("Changed deals")))
{
    m_list->setUniformItemSizes(true);
    const auto openNew = [this] { open(m_run.shown()); };
    QPushButton* newer = makeButton(translated("Open the new game"), "openNewGame", this, openNew);
    QPushButton* older = makeButton(translated("Open the old game"), "openOldGame", this,
                                    [this] { open(*m_run.baseline()); });
    setLayout(makeColumn({m_summary, {m_list, 1}, makeRow({newer, older, nullptr})}, grid / 2));
    connect(m_list, &QListWidget::itemActivated, this, openNew);
    connect(&run, &ArenaRun::switched, m_list, &QListWidget::clear);
}

void ChangeList::showComparison(const RunComparison& comparison)
{
    m_changes = comparison.changes;
    m_summary->setText(translated(
        Text::sentences({Text("The result changed in %1 of %2 deals.")
                             .arg(comparison.changedDeals)
                             .arg(comparison.deals),
                         m_changes.size() == RunComparison::maxChangesListed
                             ? Text("The first %1 games are listed.").arg(m_changes.size())
                             : Text()})));
    // A run only adds changes, so the rows that are there stay selected.
    for (int row = m_list->count(); row < std::ssize(m_changes); ++row)
        m_list->addItem(translated(changeInWords(m_changes[row], *m_run.contest())));
}

void ChangeList::open(const KeptRun& run)
{
    if (m_list->count() == 0)
        return;
    const RunComparison::Change& change = m_changes[std::max(0, m_list->currentRow())];
    Q_EMIT gameChosen(run, change.bout, change.game);
}

} // namespace glasstable::ui
