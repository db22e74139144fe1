#include "ui/study/sandbox_page.h"

#include "core/base/seeds.h"
#include "ui/match/trace_view.h"
#include "ui/theme/preferences.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/option_editor.h"

#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QSpinBox>

namespace glasstable::ui {
namespace {

constexpr int leafSpread = 9;
/// A larger tree's leaves are edited in its text.
constexpr int maxLeafBoxes = 100;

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

SandboxPage::SandboxPage()
    : SandboxPage(preferences::sandboxTree.get(), Options(TypedTree::searchOptions()), true)
{
}

SandboxPage::SandboxPage(const QString& typed, Options options, bool pruning)
    : m_options(std::move(options)), m_controls(new QWidget),
      m_typed(withName(new QLineEdit, "typedTree", translated("The tree"))),
      m_fault(withName(makeParagraph({}, "error"), "fault")),
      m_depth(makeCounter("depth", translated("Depth"), 1, 6, 3)),
      m_branching(makeCounter("branching", translated("Branching"), 2, 6, 2)),
      m_algorithm(withName(new QComboBox, "algorithm", translated("Algorithm"))),
      m_leaves(makeRow({}, grid / 2)),
      m_headline(withName(makeParagraph({}, "heading"), "headline")), m_traces(new TraceView)
{
    setRole(this, "panel");
    setAttribute(Qt::WA_StyledBackground);
    m_controls->setLayout(
        makeColumn({makeSourceRow(), m_fault, makeLeafRow(), makeSearchRow(pruning)}));
    setLayout(makeColumn({m_controls, m_headline, {m_traces, 1}}, grid,
                         {2 * grid, grid * 3 / 2, 2 * grid, grid}));
    setFocusProxy(m_traces);

    setTree(m_tree);
    if (!typed.isEmpty()) {
        m_typed->setText(typed);
        readTyped();
    }
}

StudyPage* SandboxPage::remade() const
{
    return new SandboxPage(m_typed->text(), m_options, m_algorithm->currentIndex() == 0);
}

void SandboxPage::setPresenting(bool presenting)
{
    m_controls->setVisible(!presenting);
    m_headline->setVisible(!presenting);
}

QLayout* SandboxPage::makeSourceRow()
{
    m_typed->setPlaceholderText(translated("Brackets and numbers, as in ((3 5) (2 9))"));
    m_typed->setToolTip(
        translated("Write a leaf as its value, and any other node as its children in brackets. You "
                   "can also name the nodes, as in A(B(x=3 y=5) C(2 9)). Max moves first."));
    QPushButton* random = makeButton(translated("Random tree"), "randomTree");
    QPushButton* figure = makeButton(translated("Example tree"), "figureOne");
    connect(m_typed, &QLineEdit::textEdited, this, &SandboxPage::readTyped);
    connect(m_typed, &QLineEdit::returnPressed, m_traces, qOverload<>(&QWidget::setFocus));
    connect(random, &QPushButton::clicked, this, &SandboxPage::generate);
    connect(figure, &QPushButton::clicked, this, [this] { setTree(TypedTree::figureOne()); });
    return makeRow({makeLabel(translated("The tree"), "caption"),
                    {m_typed, 1},
                    grouped({makeLabel(translated("Depth")), m_depth}),
                    grouped({makeLabel(translated("Branching")), m_branching}),
                    random,
                    figure});
}

QLayout* SandboxPage::makeSearchRow(bool pruning)
{
    m_algorithm->addItems({translated("Alpha-beta"), translated("Minimax")});
    m_algorithm->setCurrentIndex(pruning ? 0 : 1);
    connect(m_algorithm, &QComboBox::currentIndexChanged, this, &SandboxPage::search);
    QHBoxLayout* row =
        makeRow({grouped({makeLabel(translated("Algorithm"), "caption"), m_algorithm})}, 3 * grid);
    for (const OptionSpec& spec : m_options.specs()) {
        auto* editor = new OptionEditor(spec, m_options.value(spec.name));
        connect(editor, &OptionEditor::edited, this, [this, &spec](const std::string& value) {
            m_options.set(spec.name, value);
            search();
        });
        row->addWidget(editor);
    }
    row->addStretch(1);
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
        QSpinBox* box = makeCounter("leaf", name, -999, 999, qRound(m_tree.evaluate(leaf)));
        connect(box, &QSpinBox::valueChanged, this, [this, leaf](int value) {
            m_tree.setValue(leaf, value);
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
    const auto trace =
        m_tree.search(TypedTree::settingsFrom(m_options, m_algorithm->currentIndex() == 0));
    const TreeNode& root = (*trace)[TreeTrace::root];
    m_fault->hide();
    m_headline->setText(
        translated(Text("Max plays %1, for a value of %2. The search visited %3 of %4 nodes.")
                       .arg(trace->bestMove())
                       .arg(Number::withSign(root.value))
                       .arg(root.visited)
                       .arg(m_tree.nodes().size())));
    m_traces->setTraces({trace}, trace->bestMove(), false);
}

} // namespace glasstable::ui
