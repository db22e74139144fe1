#include "ui/study/arena/worst_list.h"

#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QListWidget>

namespace glasstable::ui {

WorstList::WorstList(ArenaRun& run)
    : m_run(run),
      m_agents(withName(new QComboBox, "worstAgent", translated("Whose choices to review"))),
      m_search(makeButton({}, "findWorst")),
      m_status(withName(makeParagraph({}, "muted"), "worstStatus")),
      m_audit(makeButton(translated("Look for bugs with the audit"), "auditWorst", "small")),
      m_decisions(withName(new QListWidget, "worstDecisions", translated("Worst decisions")))
{
    m_agents->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_decisions->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_decisions->setWordWrap(true);
    m_decisions->setSpacing(grid / 2);
    m_decisions->setCursor(Qt::PointingHandCursor);
    setLayout(makeColumn({m_agents, m_search, m_status, m_decisions, m_audit}, grid / 2));

    connect(m_search, &QPushButton::clicked, this, [this] {
        const auto& [bout, agent] = m_choices[m_agents->currentIndex()];
        if (m_run.worst().isRunning())
            m_run.worst().stop();
        else
            m_run.worst().start(m_agents->currentIndex(), m_run.contest()->bouts()[bout].plan,
                                agent, m_run.log(bout));
    });
    connect(m_audit, &QPushButton::clicked, this, [this] {
        const auto& [bout, agent] = m_choices[m_agents->currentIndex()];
        Q_EMIT auditRequested(m_run.contest()->bouts()[bout].plan.setup, agent);
    });
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(m_decisions, signal, this, [this](const QListWidgetItem* item) {
            if (isVisible()) // A double click must not open it twice.
                Q_EMIT decisionChosen(
                    *m_run.worst().found().entries()[m_decisions->row(item)].timeline);
        });
    }
    connect(&run, &ArenaRun::switched, this, &WorstList::listAgents);
    connect(&run, &ArenaRun::worstChanged, this, &WorstList::refresh);
    connect(m_agents, &QComboBox::activated, this, &WorstList::refresh);
    listAgents();
}

void WorstList::listAgents()
{
    m_agents->clear();
    m_choices.clear();
    if (!m_run.contest())
        return;
    const Contest& contest = *m_run.contest();
    for (int bout = 0; bout < std::ssize(contest.bouts()); ++bout) {
        const std::vector<Player>& seats = contest.bouts()[bout].plan.setup.seats;
        for (const Player& player : seats) {
            if (std::ranges::count(m_choices, std::pair(bout, *player)) > 0)
                continue;
            m_choices.emplace_back(bout, *player);
            const Text other =
                contest.titleOf(*(player == seats.front() ? seats.back() : seats.front()));
            m_agents->addItem(
                translated(Text("%1 against %2").arg(contest.titleOf(*player)).arg(other)));
        }
    }
    m_agents->setCurrentIndex(m_run.worst().subject());
    refresh();
}

void WorstList::refresh()
{
    const WorstSearch& search = m_run.worst();
    // One agent's results must not be shown while another agent is selected.
    const bool isShown = search.games() > 0 && search.subject() == m_agents->currentIndex();
    const WorstDecisions none(0);
    const WorstDecisions& found = isShown ? search.found() : none;
    m_search->setText(search.isRunning() ? translated("Stop") : translated("Find them"));
    m_status->setText(translated(
        !isShown ? Text("The expert reviews each move of this agent and lists the worst.")
                 : Text::lines({Text("%1 of %2 games. Mistakes: %3 in %4 choices")
                                    .arg(found.gamesSearched())
                                    .arg(search.games())
                                    .arg(found.mistakes())
                                    .arg(found.decisions()),
                                found.horizonNotice()})));
    while (m_decisions->count() > std::ssize(found.entries()))
        delete m_decisions->takeItem(m_decisions->count() - 1);
    for (int row = 0; const auto& [game, judgement, timeline, horizon] : found.entries()) {
        QListWidgetItem* item =
            row < m_decisions->count() ? m_decisions->item(row) : new QListWidgetItem(m_decisions);
        item->setText(translated(Text::lines(
            {judgement.lossHeadline(), Text("Game %1, move %2").arg(game + 1).arg(judgement.ply),
             horizon ? horizon->inWords() : Text()})));
        item->setToolTip(translated(judgement.inWords(timeline->setup())));
        ++row;
    }
}

} // namespace glasstable::ui
