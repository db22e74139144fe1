#include "ui/study/debug/finding_view.h"

#include "ai/tree_game/tree_entry.h"
#include "ui/inspectors/mcts/top_of_tree.h"
#include "ui/match/trace_view.h"
#include "ui/study/debug/keep_test_dialog.h"
#include "ui/study/still_table.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QPlainTextEdit>
#include <QScrollArea>

#include <nlohmann/json.hpp>

namespace glasstable::ui {
namespace {

QWidget* makePane(QLabel* caption, QWidget* content)
{
    QWidget* pane = makeWidget(makeColumn({caption, {content, 1}}, grid / 2));
    pane->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return pane;
}

QWidget* makePane(const Text& caption, QWidget* content, const char* role = "caption")
{
    return makePane(makeParagraph(translated(caption), role), content);
}

TraceView* makeCalmTraces(const char* name, const Decision& decision)
{
    auto* traces = withName(new TraceView, name);
    traces->setCalm(true);
    traces->setTraces(decision.traces, decision.move, false);
    return traces;
}

QWidget* makeCorrectSearch(const TypedTree& tree)
{
    const TreeSolution solved = solveTree(tree);
    return makePane(
        Text("A correct search"),
        makeCalmTraces("correctTraces", {solved.moves.front(), {}, 0, {solved.search}}));
}

QLayout* makeNumberGrid(const TextTable& table)
{
    auto* cells = new QGridLayout;
    cells->setHorizontalSpacing(grid * 3 / 2);
    cells->setVerticalSpacing(grid / 2);
    cells->setColumnStretch(0, 1);
    const auto addRow = [cells](int row, const std::vector<Text>& texts, const char* role) {
        for (int column = 0; column < std::ssize(texts); ++column)
            cells->addWidget(makeLabel(translated(texts[column]), role), row, column,
                             column == 0 ? Qt::AlignLeft : Qt::AlignRight);
    };
    addRow(0, table.columns, "muted");
    for (int row = 0; row < std::ssize(table.rows); ++row)
        addRow(row + 1, table.rows[row], "story");
    return cells;
}

/// The agent's Monte Carlo tree at the faulty playout, above the numbers that it chose by.
QWidget* makePlayoutEvidence(const AuditFinding& finding)
{
    auto* tree =
        withName(new Picture({},
                             [trace = finding.treeAtFault](QPainter& painter, const QRectF& box) {
                                 paintTopOfTree(painter, box, *trace, 0);
                             }),
                 "findingTree", translated("The top of the tree"));
    tree->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    tree->setMinimumHeight(scaled(140));
    QVBoxLayout* column = makeColumn({{tree, 1}});
    if (!finding.choices.rows.empty()) {
        column->addWidget(withName(makeWidget(makeNumberGrid(finding.choices)), "findingChoices"));
        column->addWidget(makeParagraph(translated(finding.choices.note), "muted"));
    }
    return makePane(finding.choices.title, makeScroller(makeWidget(column)));
}

/// Tells the reader whose bounds a program's tree shows. Empty if it shows none.
Text boundsLegend(const Trace& trace)
{
    const auto* tree = dynamic_cast<const TreeTrace*>(&trace);
    if (!tree || tree->problem || !tree->settings.pruning
        || std::ranges::none_of(tree->nodes, &TreeNode::hasWindow))
        return {};
    return tree->isNegamax
               ? Text("Each node shows the α and β that the agent called it with, turned into "
                      "bounds for MAX.")
               : Text("Each node shows the α and β that the agent called it with.");
}

} // namespace

FindingView::FindingView(const Library& library, Setup setup, AgentSpec agent, AuditFinding finding)
    : m_library(library), m_setup(std::move(setup)), m_agent(std::move(agent)),
      m_finding(std::move(finding))
{
    QWidget* evidence = makeEvidence();
    const Observation& asked = m_finding.observation;
    QHBoxLayout* panes = makeRow({{evidence, 5}}, 2 * grid);
    if (asked.game == &treeGame())
        panes->addWidget(makeCorrectSearch(asked.view->as<TreePosition>().subtree()), 5);
    else if (asked.view)
        panes->addWidget(makeBoards(evidence), 3);
    setLayout(makeColumn({makeExplanation(), {panes, 1}}, grid * 3 / 2,
                         {2 * grid, grid * 3 / 2, 2 * grid, grid}));
}

QLayout* FindingView::makeExplanation()
{
    QPushButton* keep =
        makeButton(translated("Keep as test…"), "keepFinding", this, &FindingView::keepAsTest);
    keep->setEnabled(m_finding.testCase != nullptr);
    QLabel* title =
        withName(makeParagraph(translated(m_finding.title), "subtitle"), "findingTitle");

    auto* sentences = new QGridLayout;
    sentences->setHorizontalSpacing(2 * grid);
    sentences->setColumnStretch(1, 1);
    const auto add = [sentences](int row, const Text& caption, const Text& words, const char* name,
                                 const char* role) {
        QLabel* label = withName(makeParagraph(translated(words), "reading"), name);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setMinimumWidth(20 * grid);
        sentences->addWidget(makeLabel(translated(caption), role), row, 0, Qt::AlignTop);
        sentences->addWidget(label, row, 1);
    };
    add(0, Text("What is wrong"), m_finding.text, "findingText", "wrong");
    add(1, Text("Why"), m_finding.cause, "findingCause", "heading");
    if (!m_finding.path.empty())
        add(2, Text("Where"), placeInWords(m_finding.path), "findingPath", "heading");
    return makeColumn({makeRow({{title, 1}, keep}), sentences});
}

/// The agent's traces or, without any, what it printed.
QWidget* FindingView::makeEvidence()
{
    const Decision& decision = m_finding.decision;
    if (decision.traces.empty()) {
        QPlainTextEdit* errors = makeTextBox("findingErrors", translated("Standard error"));
        errors->setPlaceholderText(
            translated("What the program prints to standard error appears here."));
        showEndOf(*errors, decision.exchange ? decision.exchange->errors : std::string());
        return makePane(Text("The agent sent no trace. This is what it printed:"), errors);
    }
    if (m_finding.treeAtFault)
        return makePlayoutEvidence(m_finding);
    TraceView* traces = makeCalmTraces("findingTraces", decision);
    Text legend;
    if (const auto index = m_finding.trace) {
        legend = boundsLegend(*decision.traces[*index]);
        const bool isTree = decision.traces[*index]->kind() == TreeTrace::kindName;
        traces->showPlace({*index, isTree ? m_finding.node : std::nullopt, m_finding.step});
    }
    const Text caption = decision.move.empty()
                             ? Text("The agent's run, which gave no move")
                             : Text("The agent's run, in which it plays %1")
                                   .arg(moveInWords(*m_finding.observation.game, decision.move));
    return makePane(Text::lines({caption, legend}), traces);
}

QWidget* FindingView::makeBoards(QWidget* evidence)
{
    const Observation& asked = m_finding.observation;
    m_setup.rules = *asked.rules;
    m_setup.setSeatCount(asked.seatCount);
    const Text place =
        placeInWords(m_finding.trueBoard ? m_finding.path : std::vector<std::string>());
    QWidget* board =
        makeBoard(m_finding.trueBoard ? *m_finding.trueBoard : asked.view->toJson(), "trueBoard");
    if (m_finding.ownBoard) {
        QWidget* own = makeBoard(*m_finding.ownBoard, "ownBoard");
        return makeWidget(makeColumn({{makePane(Text("The true board"), board), 1},
                                      {makePane(Text("The agent's own board"), own), 1}}));
    }

    // A single board follows the pointer over the trace.
    QLabel* caption = withName(makeParagraph(translated(place), "caption"), "findingPlace");
    const auto* traces = evidence->findChild<TraceView*>();
    auto* table = qobject_cast<StillTable*>(board);
    if (traces && table) {
        connect(traces, &TraceView::previewRequested, table,
                [=, this](const Trace::Heading& from, const std::vector<std::string>& path) {
                    table->preview(from, path);
                    caption->setText(translated(placeInWords(path)));
                });
        connect(traces, &TraceView::previewEnded, table, [=] {
            table->endPreview();
            caption->setText(translated(place));
        });
    }
    // The caption is below the board, so that the board stays still when the caption grows.
    caption->setAlignment(Qt::AlignTop);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return makePane(Text("The board"), makeWidget(makeColumn({{board, 3}, {caption, 1}})));
}

/// A faulty agent's board may be impossible. The table cannot draw that, so it is shown as text.
QWidget* FindingView::makeBoard(const Json& position, const char* name) const
{
    const Observation& asked = m_finding.observation;
    const Observers observers = m_finding.trace && m_finding.trueBoard
                                    ? m_finding.decision.traces[*m_finding.trace]->heading.observers
                                    : Observers::of(asked.seat);
    ViewPtr view;
    try {
        Chance chance(0);
        view = asked.game->fromPosition(*asked.rules, asked.seatCount, JsonField(position), chance)
                   ->view(observers);
    } catch (const InputError& error) {
        QPlainTextEdit* text = makeTextBox(name, translated("The position"));
        text->setPlainText(translated(error.message()) + "\n\n"
                           + QString::fromStdString(position.dump()));
        return text;
    }
    auto* table = withName(new StillTable(m_library), name);
    table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table->showScene(m_setup, {.view = view, .nearSeat = asked.seat});
    return table;
}

Text FindingView::placeInWords(const std::vector<std::string>& path) const
{
    if (path.empty())
        return Text("This is the position before the move.");
    return Text("After %1.").arg(movesInWords(*m_finding.observation.game, path));
}

void FindingView::keepAsTest()
{
    auto* dialog = new KeepTestDialog(m_library.catalog, *m_finding.testCase, m_finding.title,
                                      m_agent, window());
    connect(dialog, &KeepTestDialog::announced, this, &FindingView::announced);
    dialog->open();
}

} // namespace glasstable::ui
