#include "ui/study/debug/compare_page.h"

#include "ai/trace/kinds/read_traces.h"
#include "ai/tree_game/tree_entry.h"
#include "core/match/turn.h"
#include "ui/match/trace_view.h"
#include "ui/study/debug/audit_page.h"
#include "ui/study/still_table.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/host.h"
#include "ui/widgets/player_editor.h"

#include <QScrollArea>
#include <QStackedWidget>

namespace glasstable::ui {

ComparePage::Question ComparePage::questionAt(const Timeline& timeline, NodeId position,
                                              std::optional<NodeId> result)
{
    const Setup& setup = timeline.setup();
    const Seat seat = timeline[position].state->actor().value();
    const Chooser chooser = result ? timeline[*result].chooser : Chooser{setup.seats[seat]};
    // A program is compared with the paper's algorithm, and a built-in agent against the expert.
    const AgentSpec usual = setup.entry->agent(setup.entry->defaultOpponent().type->name);
    const AgentSpec own = chooser.agent.value_or(usual);
    return {setup,
            timeline.observation(position, seat),
            {own, own == usual || own == setup.entry->defaultOpponent()
                      ? setup.entry->strongestAgent()
                      : usual},
            result ? timeline[*result].move : std::string(),
            chooser.exchange};
}

ComparePage::ComparePage(const Library& library, Question question)
    : m_library(library), m_question(std::move(question)), m_table(new StillTable(library)),
      m_moves(withName(makeParagraph({}, "muted"), "compareMoves")),
      m_explanation(withName(makeParagraph({}, "story"), "compareDifference")),
      m_jump(makeButton(translated("Go to the first difference"), "firstDifference", "primary"))
{
    m_table->showScene(m_question.setup, {.view = m_question.observation.view,
                                          .nearSeat = m_question.observation.seat});
    setLayout(makeRow({{makeSummary(), 35}, {makeSide(0), 50}, {makeSide(1), 50}}, 1));
    setFocusProxy(m_jump);
    ask(0);
    ask(1);
}

QWidget* ComparePage::makeSummary()
{
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_jump->setAutoDefault(true);
    QPushButton* back =
        makeButton(translated("Back"), "back", this, &StudyPage::backRequested, "small");
    connect(m_jump, &QPushButton::clicked, this, &ComparePage::goToDifference);

    QHBoxLayout* heading = makeRow({makeLabel(translated(title()), "title"), nullptr, back});
    QWidget* words = makeWidget(makeColumn({m_moves, m_explanation, nullptr}));
    QLabel* advice = makeParagraph(
        translated("A difference is not always a bug. The audit checks the agent against its own "
                   "algorithm."),
        "muted");
    QPushButton* audit = makeButton(translated("Audit…"), "auditAgent", this, [this] {
        Q_EMIT pageRequested(new AuditPage(m_library, m_question.setup, m_question.agents.front()));
    });
    QWidget* summary = makeWidget(
        makeColumn({heading, {m_table, 1}, {makeScroller(words), 1}, m_jump, advice, audit}, grid,
                   {grid * 3 / 2, 0, grid * 3 / 2, grid * 3 / 2}));
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return summary;
}

QWidget* ComparePage::makeSide(std::size_t index)
{
    Side& side = m_sides.at(index);
    side.traces = withName(new TraceView, index == 0 ? "ownTraces" : "referenceTraces");
    side.placeholder = makeParagraph({}, "lead");
    side.placeholder->setAlignment(Qt::AlignCenter);
    side.placeholder->setMargin(3 * grid);
    side.body = new QStackedWidget;
    side.body->addWidget(side.placeholder);
    side.body->addWidget(side.traces);

    PlayerEditor* agent = side.agent = new PlayerEditor(
        *m_question.setup.entry, PlayerEditor::Offer::Agents, m_question.setup.rules);
    agent->setObjectName(index == 0 ? "ownAgent" : "referenceAgent");
    agent->setPlayer(m_question.agents.at(index));
    setRole(agent, "compact");
    QAction* again = makeAction(agent, index == 0 ? "askOwnAgain" : "askReferenceAgain",
                                translated("Restart and ask again"), "undo");
    const auto askAgain = [this, index, agent] {
        m_question.agents.at(index) = agent->player().value();
        if (index == 0)
            m_question.kept.reset();
        else
            m_question.followsDepth = false;
        ask(index);
    };
    connect(agent, &PlayerEditor::edited, this, askAgain);
    connect(again, &QAction::triggered, this, askAgain);
    connect(side.traces, &TraceView::previewRequested, m_table, &StillTable::preview);
    connect(side.traces, &TraceView::previewEnded, m_table, &StillTable::endPreview);
    connect(&side.worker, &Worker::failed, this,
            [this, index](const Text& cause) { showAnswer(index, cause); });

    QLabel* caption =
        makeLabel(index == 0 ? translated("Agent") : translated("Reference"), "caption");
    QHBoxLayout* header = makeRow({caption, {agent, 1}, makeToolButton(again)});
    QVBoxLayout* column = makeColumn({header, {side.body, 1}}, grid / 2, {grid, grid, grid, grid});
    return makeFrame(makeColumn({makeScroller(makeWidget(column))}), "panel");
}

void ComparePage::ask(std::size_t index)
{
    m_sides.at(index).decision.reset();
    showAnswer(index, Text("Waiting for the agent's move…"));
    m_sides.at(index).worker.start(
        [index, question = m_question](const Job& job) {
            if (index == 0 && question.kept)
                return recallDecision(question.move, question.kept, question.observation);
            try {
                return takeTurn(question.agents.at(index), question.observation, job).decision;
            } catch (const AgentFailure& failure) {
                throw InputError(host().reportOf(failure));
            }
        },
        [this, index](const Decision& decision) {
            m_sides.at(index).decision = decision;
            if (index == 0)
                matchDepth(decision);
            showAnswer(index, decision.reason);
        });
}

void ComparePage::matchDepth(const Decision& decision)
{
    AgentSpec& reference = m_question.agents.back();
    const TreeTrace* search = lastSearchOf(decision);
    const std::vector<OptionSpec>& specs = reference.type->parameters;
    const auto spec = std::ranges::find(specs, "depth", &OptionSpec::name);
    if (!m_question.followsDepth || !search || spec == specs.end())
        return;
    const int depth = std::clamp(search->settings.depth, spec->lowest, spec->highest);
    if (depth == reference.parameters.number("depth"))
        return;
    reference.parameters.set("depth", std::to_string(depth));
    m_sides.back().agent->setPlayer(reference);
    ask(1);
}

void ComparePage::showAnswer(std::size_t index, const Text& otherwise)
{
    const Side& side = m_sides.at(index);
    const bool hasTraces = side.decision && !side.decision->traces.empty();
    side.placeholder->setText(hasTraces ? QString() : translated(otherwise));
    if (hasTraces)
        side.traces->setTraces(side.decision->traces, side.decision->move, false);
    side.body->setCurrentIndex(hasTraces ? 1 : 0);
    showVerdict();
}

void ComparePage::showVerdict()
{
    Comparison found{Text("The comparison appears when both agents have chosen a move."),
                     std::nullopt};
    if (m_sides[0].decision && m_sides[1].decision)
        found = compare(*m_sides[0].decision, *m_sides[1].decision, m_question.setup.game());
    m_difference = found.difference;
    m_moves->setText(translated(found.summary));
    m_explanation->setText(m_difference ? translated(m_difference->explanation) : QString());
    m_jump->setEnabled(m_difference.has_value());
    m_table->endPreview();
}

void ComparePage::goToDifference()
{
    // The agent's side goes last, so that the table shows the agent's line of play.
    for (const std::size_t index : {1, 0})
        m_sides.at(index).traces->showPlace(m_difference.value().places.at(index));
}

} // namespace glasstable::ui
