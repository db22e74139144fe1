#include "ui/study/sandbox/sandbox_page.h"

#include "ai/any_game/search_parameters.h"
#include "ai/teaching/trees/tree_suite.h"
#include "ai/trace/tree/tree_values.h"
#include "ai/tree_game/tree_entry.h"
#include "core/base/seeds.h"
#include "ui/match/trace_view.h"
#include "ui/study/debug/audit_page.h"
#include "ui/study/sandbox/sandbox_program.h"
#include "ui/theme/preferences.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/option_editor.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QSpinBox>

#include <cmath>

namespace glasstable::ui {
namespace {

constexpr int leafSpread = 9;
/// A larger tree's leaves are edited in its text.
constexpr int maxLeafBoxes = 100;
constexpr int maxTypedLength = 200'000;
// Lines in the list of algorithms.
constexpr int alphaBetaLine = 0;
constexpr int expectimaxLine = 2;
constexpr int programLine = 3;

/// Edits a leaf's value in the tree's own notation. The two ends of its range stand for -inf and
/// inf.
class LeafBox final : public QDoubleSpinBox {
public:
    explicit LeafBox(double leaf)
    {
        setDecimals(12);
        setRange(-TreeTrace::valueLimit, TreeTrace::valueLimit);
        setValue(std::clamp(leaf, minimum(), maximum()));
        setAlignment(Qt::AlignRight);
        setFixedWidth(
            scaled(48)
            + fontMetrics().horizontalAdvance(
                QString::fromStdString(TypedTree::formatValue(leaf)).leftJustified(3, '0')));
    }

    static double leafOf(double value)
    {
        return std::abs(value) < TreeTrace::valueLimit ? value : std::copysign(infinity, value);
    }

    QString textFromValue(double value) const override
    {
        return QString::fromStdString(TypedTree::formatValue(leafOf(value)));
    }

    double valueFromText(const QString& text) const override
    {
        return std::clamp(TypedTree::parseValue(text.toStdString()).value_or(0), minimum(),
                          maximum());
    }

    QValidator::State validate(QString& text, int& /*position*/) const override
    {
        return TypedTree::parseValue(text.toStdString()) ? QValidator::Acceptable
                                                         : QValidator::Intermediate;
    }
};

Text sandboxHeadline(const TreeTrace& trace, std::size_t nodeCount)
{
    const TreeNode& root = trace[TreeTrace::root];
    const Text result = root.isChance()
                            ? Text("The expected value is %1.").arg(treeValue(root.value))
                            : Text("%1 plays %2, for a value of %3.")
                                  .arg(trace.chooserAt(TreeTrace::root).name)
                                  .arg(trace.bestMove())
                                  .arg(treeValue(root.value));
    return Text::sentences(
        {result, Text("The search visited %1 of %2 nodes.").arg(root.visited).arg(nodeCount)});
}

QSpinBox* makeCounter(const char* name, const QString& title, int lowest, int highest, int value)
{
    QSpinBox* box = makeSpinBox(name, title, lowest, highest, value);
    box->setAlignment(Qt::AlignRight);
    return box;
}

QWidget* grouped(std::initializer_list<LayoutPart> widgets)
{
    return makeWidget(makeRow(widgets, grid / 2));
}

void addLeaves(const TypedTree& tree, int node, std::vector<int>& leaves)
{
    if (tree.isOver(node))
        leaves.push_back(node);
    for (const int child : tree.moves(node))
        addLeaves(tree, child, leaves);
}

} // namespace

SandboxPage::SandboxPage(const Library& library)
    : SandboxPage(library, preferences::sandboxTree.get(), Options(TypedTree::searchOptions()),
                  alphaBetaLine, std::nullopt)
{
}

SandboxPage::SandboxPage(const Library& library, const QString& typed, Options options,
                         int algorithm, const Player& program)
    : m_library(library), m_options(std::move(options)), m_chosenAlgorithm(algorithm),
      m_controls(new QWidget),
      m_typed(withName(new QLineEdit, "typedTree", translated("The tree"))),
      m_fault(withName(makeParagraph({}, "error"), "fault")),
      m_depth(makeCounter("depth", translated("Depth"), 1, 6, 3)),
      m_branching(makeCounter("branching", translated("Branching"), 2, 6, 2)),
      m_algorithm(withName(new QComboBox, "algorithm", translated("Algorithm"))),
      m_program(new SandboxProgram(treeEntry(library.catalog), program)),
      m_leaves(makeRow({}, grid / 2)),
      m_headline(withName(makeParagraph({}, "heading"), "headline")),
      m_verdict(withName(makeParagraph({}, "chip"), "programVerdict")), m_traces(new TraceView)
{
    setRole(this, "panel");
    setAttribute(Qt::WA_StyledBackground);
    m_controls->setLayout(makeColumn({makeSourceRow(), m_fault, makeLeafRow(), makeSearchRow()}));
    setLayout(makeColumn({m_controls, m_headline, m_verdict, {m_traces, 1}}, grid,
                         {2 * grid, grid * 3 / 2, 2 * grid, grid}));
    setFocusProxy(m_typed);
    QSizePolicy keepsRoom = m_traces->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_traces->setSizePolicy(keepsRoom);
    connectProgram();

    setTree(m_tree);
    if (!typed.isEmpty()) {
        m_typed->setText(typed);
        m_typed->setCursorPosition(0);
        readTyped();
    }
    // Typing replaces the tree. The selection runs backwards, to keep the start in view.
    const auto length = static_cast<int>(m_typed->text().size());
    m_typed->setSelection(length, -length);
}

StudyPage* SandboxPage::remade() const
{
    return new SandboxPage(m_library, m_typed->text(), m_options, m_chosenAlgorithm,
                           m_program->program());
}

void SandboxPage::setPresenting(bool presenting)
{
    if (presenting)
        m_traces->setFocus();
    m_controls->setVisible(!presenting);
    m_headline->setVisible(!presenting);
}

QLayout* SandboxPage::makeSourceRow()
{
    m_typed->setMaxLength(maxTypedLength);
    m_typed->setPlaceholderText(translated("Brackets and numbers, as in ((3 5) (2 9))"));
    m_typed->setToolTip(translated(
        "Write a leaf as its value, and any other node as its children in brackets. Max moves "
        "first and the players alternate, unless a node states its kind, as in max(chance(0.25*8 "
        "0.75*min(1 2)) 2.5). To name a node, write B=min(3 5) or x=3."));
    QPushButton* random = makeButton(translated("Random tree"), "randomTree");
    connect(m_typed, &QLineEdit::textEdited, this, &SandboxPage::readTyped);
    connect(m_typed, &QLineEdit::returnPressed, m_traces, qOverload<>(&QWidget::setFocus));
    connect(random, &QPushButton::clicked, this, &SandboxPage::generate);
    return makeRow({makeLabel(translated("The tree"), "caption"),
                    {m_typed, 1},
                    grouped({makeLabel(translated("Depth")), m_depth}),
                    grouped({makeLabel(translated("Branching")), m_branching}),
                    random,
                    makeExamplesButton(),
                    makeFileButton()});
}

QWidget* SandboxPage::makeExamplesButton()
{
    QPushButton* button = makeButton(translated("Examples"), "examples");
    button->setMenu(new QMenu(button));
    const auto add = [&](const Text& title, const std::string& tree, bool usesTable = false) {
        button->menu()->addAction(translated(title), this, [this, tree, usesTable] {
            if (usesTable)
                findChild<QAbstractButton*>("table")->setChecked(true);
            setTree(TypedTree::read(tree));
        });
    };
    add(Text("Alpha-beta pruning"), TypedTree::figureOne().toString());
    add(Text("Chance nodes"), "max(chance(0.25*8 0.75*min(1 2)) chance(0 3 4.5) 2.5)");
    add(Text("Two opponents in a row"),
        "max(min(min(4 6.5) min(inf 5)) min(min(3.5 9) min(-inf 7)))");
    add(Text("The same position twice"), "(((3 6) (8 1)) ((9 7) (3 6)))", true);
    QMenu* tests = button->menu()->addMenu(translated("Test trees"));
    for (const TestTree& test : testTrees())
        tests->addAction(translated(test.title), this, [this, &test] { setTree(test.tree); });
    return button;
}

QWidget* SandboxPage::makeFileButton()
{
    QPushButton* button = makeButton(translated("File"), "treeFile");
    QAction* opening = makeAction(this, "openTree", translated("Open a tree…"), {});
    QAction* saving = makeAction(this, "saveTree", translated("Save this tree…"), {});
    connect(opening, &QAction::triggered, this, [this] {
        askForPath(this, translated("Open a tree"), true,
                   [this](const QString& path) { open(path); });
    });
    connect(saving, &QAction::triggered, this, [this] {
        askForFileToSave(this, translated("Save this tree"), translated("Trees"), "tree", "example",
                         [this](const QString& path) { save(path); });
    });
    button->setMenu(new QMenu(button));
    button->menu()->addActions({opening, saving});
    return button;
}

/// A tree's file holds just the text that was typed.
void SandboxPage::open(const QString& path)
{
    try {
        const std::string text = host().readTextFile(path.toStdString());
        m_tree = TypedTree::read(text);
        m_typed->setText(QString::fromStdString(text).simplified());
        m_typed->setCursorPosition(0);
        readTyped();
    } catch (const InputError& error) {
        showIfAny(*m_fault, Text("%1 could not be opened as a tree. %2")
                                .arg(QFileInfo(path).fileName().toStdString())
                                .arg(error.message()));
    }
}

void SandboxPage::save(const QString& path)
{
    try {
        const std::string text = m_typed->text().toStdString();
        TypedTree::read(text); // A file that could not be opened again is not written.
        Q_EMIT announced(saveFile(*host().outputFile(path.toStdString(), {}), text + "\n"));
    } catch (const InputError& error) {
        Q_EMIT announced(Text("The tree was not saved. %1").arg(error.message()));
    }
}

QLayout* SandboxPage::makeSearchRow()
{
    m_algorithm->addItems({translated("Alpha-beta"), translated("Minimax"),
                           translated("Expectimax"), translated("Your program")});
    connect(m_algorithm, &QComboBox::currentIndexChanged, this, [this](int line) {
        if (line == programLine && !m_program->program()) {
            m_program->choose();
            return;
        }
        m_chosenAlgorithm = line;
        search();
    });
    auto* row = new FlowLayout(2 * grid);
    row->addWidget(grouped({makeLabel(translated("Algorithm"), "caption"), m_algorithm}));
    row->addWidget(m_program);
    for (const OptionSpec& spec : m_options.specs()) {
        if (spec.name == "ties") // The sandbox has no seed.
            continue;
        auto* editor = new OptionEditor(spec, m_options.value(spec.name));
        connect(editor, &OptionEditor::edited, this, [this, &spec](const std::string& value) {
            m_options.set(spec.name, value);
            search();
        });
        row->addWidget(m_optionEditors.emplace_back(editor));
    }
    return row;
}

QWidget* SandboxPage::makeLeafRow()
{
    QScrollArea* scroller = makeScroller(makeWidget(m_leaves, "compact"));
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    scroller->setFixedHeight(scaled(28) + 12);
    return grouped({makeLabel(translated("Leaves"), "caption"), scroller});
}

/// While the text is not a valid tree, the last valid tree stays on the screen.
void SandboxPage::readTyped()
{
    preferences::sandboxTree.set(m_typed->text());
    try {
        m_tree = TypedTree::read(m_typed->text().toStdString());
        listLeaves();
        search();
    } catch (const InputError& error) {
        showIfAny(*m_fault, error.message());
    }
}

void SandboxPage::generate()
{
    try {
        Rng rng(freshSeed());
        setTree(TypedTree::generate(m_depth->value(), m_branching->value(), leafSpread, rng));
    } catch (const InputError& error) {
        showIfAny(*m_fault, error.message());
    }
}

void SandboxPage::setTree(TypedTree tree)
{
    m_tree = std::move(tree);
    m_typed->setText(QString::fromStdString(m_tree.toString()));
    m_typed->setCursorPosition(0);
    readTyped();
}

void SandboxPage::listLeaves()
{
    clearLayout(m_leaves);
    std::vector<int> leaves;
    addLeaves(m_tree, 0, leaves);
    if (std::ssize(leaves) > maxLeafBoxes) {
        m_leaves->addWidget(makeLabel(
            translated(
                Text("The tree has %1 leaves, too many to list here. Edit them in the text above.")
                    .arg(leaves.size())),
            "muted"));
        return;
    }
    for (const int leaf : leaves) {
        const QString name = QString::fromStdString(m_tree.nodes()[leaf].name);
        auto* box = withName(new LeafBox(m_tree.evaluate(leaf)), "leaf", name);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, leaf](double value) {
            m_tree.setValue(leaf, LeafBox::leafOf(value));
            m_typed->setText(QString::fromStdString(m_tree.toString()));
            preferences::sandboxTree.set(m_typed->text());
            search();
        });
        m_leaves->addWidget(grouped({makeLabel(name, "muted"), box}));
    }
    static_cast<QBoxLayout*>(m_leaves)->addStretch(1);
}

/// A typed tree is small, so it is searched on the GUI thread after every keystroke.
void SandboxPage::search()
{
    // Of the built-in algorithms, only expectimax can search a tree with a chance node.
    const bool usesProgram = m_chosenAlgorithm == programLine;
    const int line = m_tree.hasChance() && !usesProgram ? expectimaxLine : m_chosenAlgorithm;
    const QSignalBlocker blocker(m_algorithm);
    m_algorithm->setCurrentIndex(line);
    for (QWidget* editor : m_optionEditors) {
        editor->setEnabled(line != expectimaxLine);
        editor->setVisible(!usesProgram);
    }
    m_program->setVisible(usesProgram);
    m_verdict->hide();
    // The old trace is disabled until the program answers, so that nobody takes it for the new one.
    m_traces->setEnabled(!usesProgram);
    if (usesProgram) {
        m_fault->hide();
        m_headline->setText(translated("Waiting for the agent's move…"));
        m_program->search(m_tree);
        return;
    }
    m_program->cancel();
    m_traces->show();

    SearchSettings settings = searchSettingsFrom(m_options, line == alphaBetaLine);
    settings.isExpectimax = line == expectimaxLine;
    try {
        const Decision decision = m_tree.decide(settings);
        const auto& last = dynamic_cast<const TreeTrace&>(*decision.traces.back());
        m_fault->hide();
        m_headline->setText(translated(sandboxHeadline(last, m_tree.nodes().size())));
        m_traces->setTraces(decision.traces, decision.move, false);
    } catch (const InputError& error) {
        showIfAny(*m_fault, error.message());
    }
}

void SandboxPage::connectProgram()
{
    connect(m_program, &SandboxProgram::chosen, this, [this] {
        m_chosenAlgorithm = programLine;
        search();
    });
    connect(m_program, &SandboxProgram::declined, this, &SandboxPage::search);
    connect(m_program, &SandboxProgram::answered, this, &SandboxPage::showProgramsAnswer);
    connect(m_program, &SandboxProgram::failed, this, [this](const Text& cause) {
        m_headline->setText(translated("The program gave no answer."));
        showIfAny(*m_verdict, cause);
        m_traces->hide();
    });
    connect(m_program, &SandboxProgram::testTreesRequested, this, [this] {
        auto* audit =
            new AuditPage(m_library, Setup::parse(treeEntry(m_library.catalog), {}, {}, 0),
                          m_program->program().value());
        audit->returnTo(remade());
        Q_EMIT pageRequested(audit);
    });
}

void SandboxPage::showProgramsAnswer(const Decision& decision, const AuditReport& report)
{
    const bool hasTraces = !decision.traces.empty();
    const bool isBest = std::ranges::count(solveTree(m_tree).moves, decision.move) > 0;
    m_headline->setText(translated(Text::sentences(
        {decision.reason, isBest ? Text("That is a best move.") : Text("That is not a best move."),
         hasTraces ? Text() : Text("The program sent no trace to draw.")})));
    m_traces->setVisible(hasTraces);
    m_traces->setEnabled(true);
    if (hasTraces)
        m_traces->setTraces(decision.traces, decision.move, false);
    if (report.isOk()) {
        showIfAny(*m_verdict, hasTraces ? Text::sentences(report.remarks) : Text());
        return;
    }
    const AuditFinding& finding = report.findings.front();
    showIfAny(*m_verdict, Text::sentences({finding.text, hasTraces ? finding.cause : Text()}));
    if (finding.trace && finding.node)
        m_traces->showPlace({*finding.trace, finding.node});
}

} // namespace glasstable::ui
