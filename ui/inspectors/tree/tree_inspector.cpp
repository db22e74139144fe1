#include "ui/inspectors/tree/tree_inspector.h"

#include "ui/inspectors/tree/blank_tree.h"
#include "ui/inspectors/tree/search_chart.h"
#include "ui/inspectors/tree/tree_canvas.h"
#include "ui/inspectors/tree/tree_details.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"

namespace glasstable::ui {
namespace {

using Phase = TreeWalk::NodeState::Phase;

constexpr double zoomStep = 1.4;

} // namespace

TreeInspector::TreeInspector()
    : m_canvas(new TreeCanvas),
      m_chart(new Picture({}, [this](QPainter& painter, const QRectF& box) {
          if (m_comparison)
              paintSearchChart(painter, box, *m_comparison);
      }))
{
    withName(m_chart, "searchChart", translated("Nodes visited by each search option"));
    m_chart->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_chart->setFocusPolicy(Qt::StrongFocus);
    m_chart->setMinimumHeight(200);
    m_chart->hide();
    m_canvas->setMinimumHeight(200);
    setFocusProxy(m_canvas);
    addJumps();
    addSelectionKeys();
    QHBoxLayout* picture = makeRow({m_canvas, m_chart}, 0);
    picture->addWidget(makeDetail(makeViewButtons()));
    auto* summary = new Picture({}, [this](QPainter& painter, const QRectF& box) {
        if (const auto terms = termsInView(); !terms.empty())
            paintEvaluationTerms(painter, box, terms);
        else
            paintNodeCounts(painter, box, *m_browser);
    });
    arrange(picture, summary);

    connect(m_canvas, &TreeCanvas::nodePointedAt, this, &TreeInspector::pointAt);
    connect(m_canvas, &TreeCanvas::nodeClicked, this, [this](Id id) {
        // Keep the clicked row from moving under the pointer.
        m_browser->keep(m_canvas->treeLayout());
        select(id == m_browser->selected() ? TreeNode::none : id);
    });
    connect(m_canvas, &TreeCanvas::foldClicked, this, [this](Id first, int count) {
        m_browser->unfold(first, count);
        m_canvas->refreshAround(first);
    });
    connect(&m_worker, &Worker::progressed, this, [this] {
        narration().showProgress((m_showChart->isChecked()
                                      ? Text("Searching with each option: %1 nodes.")
                                      : Text("Searching this branch again: %1 nodes."))
                                     .arg(m_worker.progress()));
    });
    connect(&m_worker, &Worker::failed, this, &TreeInspector::say);
}

void TreeInspector::takeTrace(const TracePtr& trace)
{
    m_worker.cancel();
    m_outline.reset();
    m_comparison.reset();
    m_browser = std::make_unique<TreeBrowser>(std::dynamic_pointer_cast<const TreeTrace>(trace));
    m_canvas->setBrowser(m_browser.get());
    m_showEverything->setChecked(m_browser->showsEverything());
    showCode().setChecked(false);
    refresh();
}

Figure TreeInspector::figure(bool blank) const
{
    const TreeTrace& tree = m_browser->tree();
    if (blank) {
        if (!m_outline)
            m_outline = outlineOf(tree);
        return blankTreeFigure(tree, *m_outline);
    }
    if (m_comparison && !m_chart->isHidden()) {
        const QSizeF size(760, 360);
        const Figure chart{size, [size, comparison = *m_comparison](QPainter& painter) {
                               paintSearchChart(painter, {{}, size}, comparison);
                           }};
        return captioned(Text("Nodes visited by each search option"), chart,
                         searchChartCaption(*m_comparison));
    }
    const TreeBrowser& shown = *m_browser;
    TreeFocus focus = shown.focus();
    focus.everything = focus.everything && shown.countInView() <= TreeBrowser::maxDrawnWhole;
    const TreeLayout layout(tree, shown.walk(), shown.step(), focus, 900);
    const QRectF bounds = layout.bounds();
    const QSizeF size(std::max(bounds.width(), defaultFigureWidth), bounds.height() + 24);
    const TreeCamera camera{{(size.width() - bounds.width()) / 2, 2 - bounds.top()}};
    const Figure picture{size, [&shown, layout, size, camera](QPainter& painter) {
                             paintTree(painter, {{}, size},
                                       {shown.tree(), shown.walk(), layout, shown.step(),
                                        TreeNode::none, TreeNode::none, shown.cutInView()},
                                       camera);
                         }};
    return captioned(tree.heading.title, picture, narration().body());
}

void TreeInspector::explainMove(const std::string& move)
{
    const auto id = m_browser->tree().child(TreeTrace::root, move);
    if (!id) {
        say(m_browser->tree().whyNot(move));
        return;
    }
    showNode(*id);
}

void TreeInspector::showNode(int node)
{
    m_browser->setStep(m_browser->walk().lastStep());
    select(node);
}

void TreeInspector::addJumps()
{
    const auto add = [this](const char* name, const Text& text, const char* iconName, Qt::Key key,
                            auto jump) {
        return steps().addJump(name, translated(text), iconName, key, [this, jump](int step) {
            return std::invoke(jump, m_browser->walk(), step);
        });
    };
    add("stepOver", Text("Step over the next branch"), "over", Qt::Key_Down, &TreeWalk::over);
    add("stepOut", Text("Step out of this node"), "out", Qt::Key_Up, &TreeWalk::out);
    add("nextBest", Text("Next change of best move"), "best", Qt::Key_B,
        &TreeWalk::nextChangeOfBestMove);
    steps().label(add("nextCut", Text("Next cut"), "cut", Qt::Key_C, &TreeWalk::nextCut));
    addKey(Text("Next position that is found in the transposition table"), Qt::Key_T, [this] {
        if (const auto step = m_browser->walk().nextTableHit(m_browser->step()))
            steps().goTo(*step);
    });
}

QLayout* TreeInspector::makeViewButtons()
{
    QAction* in =
        addKeyAction("zoomIn", translated("Zoom in"), "zoom-in", {Qt::Key_Plus, Qt::Key_Equal});
    QAction* out = addKeyAction("zoomOut", translated("Zoom out"), "zoom-out", {Qt::Key_Minus});
    QAction* fit = addKeyAction("fit", translated("Fit the tree in view"), "fit", {Qt::Key_F});
    m_showEverything =
        addKeyAction("everything", translated("Draw every recorded node"), "tree", {Qt::Key_A});
    m_showEverything->setCheckable(true);
    m_showChart = addKeyAction("compareOptions", translated("Compare the search options"), "review",
                               {Qt::Key_O});
    m_showChart->setCheckable(true);
    connect(m_showChart, &QAction::triggered, this, &TreeInspector::compareOptions);
    connect(in, &QAction::triggered, this, [this] { m_canvas->zoomBy(zoomStep); });
    connect(out, &QAction::triggered, this, [this] { m_canvas->zoomBy(1 / zoomStep); });
    connect(fit, &QAction::triggered, m_canvas, &TreeCanvas::fit);
    connect(m_showEverything, &QAction::triggered, this, [this](bool everything) {
        m_browser->setShowsEverything(everything);
        m_worker.cancel();
        refresh();
        m_canvas->fit();
    });
    return makeColumn({makeToolButton(in), makeToolButton(out), makeToolButton(fit),
                       makeToolButton(m_showEverything), makeToolButton(m_showChart), nullptr},
                      0);
}

void TreeInspector::addSelectionKeys()
{
    const auto addPickKey = [this](const Text& text, const QKeySequence& key, auto pick) {
        addKey(text, key, [this, pick] { select(pick(m_browser->tree(), m_browser->subject())); });
    };
    connect(addKeyAction("wholeSearch", translated("Back to the finished search"), {},
                         {Qt::Key_Escape}),
            &QAction::triggered, this, [this] { goToStep(m_browser->walk().lastStep()); });
    const auto sibling = [](int offset) {
        return [offset](const TreeTrace& tree, Id id) {
            const std::vector<Id> all =
                id == TreeTrace::root ? std::vector{id} : tree.children(tree[id].parent);
            const auto index = std::ranges::find(all, id) - all.begin() + offset;
            return all[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(all) - 1)];
        };
    };
    addPickKey(Text("Pick the node to the left"), Qt::SHIFT | Qt::Key_Left, sibling(-1));
    addPickKey(Text("Pick the node to the right"), Qt::SHIFT | Qt::Key_Right, sibling(1));
    addPickKey(Text("Pick the node above"), Qt::SHIFT | Qt::Key_Up,
               [](const TreeTrace& tree, Id id) { return tree[id].parent; });
    addPickKey(Text("Pick the node below"), Qt::SHIFT | Qt::Key_Down,
               [this](const TreeTrace& /*tree*/, Id id) {
                   return m_browser->walk().showsChildren(id, m_browser->step()) ? id + 1 : id;
               });
}

void TreeInspector::goToStep(int step)
{
    m_worker.cancel();
    switchDetailsFor(step);
    m_browser->setStep(step);
    refresh();
    m_canvas->setFocus();
    pointAt(TreeNode::none);
}

void TreeInspector::select(Id id)
{
    m_worker.cancel();
    m_browser->select(id);
    refresh();
    pointAt(TreeNode::none);
    if (id == TreeNode::none)
        return;
    const TreeNode& node = m_browser->tree()[id];
    if (node.isFrontier && m_browser->stateOf(id).phase == Phase::Done
        && (m_browser->tree().searchAgain || m_browser->tree().replayBranch)) {
        announceSearch();
        m_worker.start(m_browser->tree().openFrontier(id), [this, id](const TreeTrace& subtree) {
            m_browser->graft(id, subtree);
            refresh();
        });
    }
}

/// Previews a node on the table. If the pointer is over no node, previews the node that the
/// narration describes.
void TreeInspector::pointAt(Id id)
{
    const bool isMove = id != TreeNode::none && id != TreeTrace::root;
    m_canvas->setToolTip(
        isMove ? QString::fromStdString(m_browser->tree().moveTo(id).notation).toHtmlEscaped()
               : QString());
    Id shown = id == TreeNode::none ? m_browser->subject() : id;
    // The table can play moves, but not the outcomes of chance.
    for (Id above = shown; above != TreeNode::none; above = m_browser->tree()[above].parent)
        shown = m_browser->tree()[above].isChance() ? above : shown;
    if (id == TreeNode::none && m_browser->selected() == TreeNode::none && m_browser->isAtEnd())
        Q_EMIT previewEnded();
    else
        Q_EMIT previewRequested(m_browser->tree().pathTo(shown));
}

void TreeInspector::announceSearch()
{
    const auto stop = [this] {
        m_worker.cancel();
        m_showChart->setChecked(false);
        narrate();
    };
    narration().setText({},
                        m_showChart->isChecked()
                            ? Text("Searching with each option: %1 nodes.").arg(0)
                            : Text("Searching this branch again."),
                        {{"stop", Text("Stop"), stop}});
}

void TreeInspector::compareOptions()
{
    m_worker.cancel();
    showNarration();
    if (!m_showChart->isChecked()) {
        refresh();
    } else if (m_comparison) {
        showChart(true);
    } else {
        announceSearch();
        m_worker.start(m_browser->tree().compareOptions, [this](const SearchComparison& found) {
            m_comparison = found;
            m_chart->setAccessibleDescription(translated(searchChartTotals(found)));
            showChart(true);
        });
    }
}

void TreeInspector::showChart(bool isShown)
{
    QWidget* wanted = isShown ? m_chart : m_canvas;
    QWidget* other = isShown ? m_canvas : m_chart;
    m_showChart->setChecked(isShown);
    if (!other->isHidden()) {
        const bool hadFocus = other->hasFocus();
        other->hide();
        wanted->show();
        setFocusProxy(wanted);
        if (hadFocus)
            wanted->setFocus();
    }
    if (isShown && m_comparison) {
        setDetailsVisible(false);
        narration().setText({}, searchChartCaption(*m_comparison));
    }
}

std::vector<EvaluationTerm> TreeInspector::termsInView() const
{
    const TreeTrace& tree = m_browser->tree();
    const Id id = m_browser->subject();
    if (!tree.termsAt || tree[id].type != TreeNode::Type::Leaf
        || m_browser->stateOf(id).phase != Phase::Done)
        return {};
    return tree.termsAt(tree.pathTo(id));
}

void TreeInspector::searchExactly(Id id)
{
    announceSearch();
    const TreeTrace& searched = m_browser->tree();
    m_worker.start(std::bind_front(searched.searchAgain, searched.pathTo(id), Window()),
                   [this, id](const TreeTrace& exact) {
                       const TreeTrace& tree = m_browser->tree();
                       const auto side = std::make_shared<TreeTrace>(exact);
                       side->heading.title = Text("After %1").arg(tree.moveTo(id).label);
                       side->heading.isSampled = tree.heading.isSampled;
                       std::vector<Narration::Offer> offers = offersFor(id);
                       *std::ranges::find(offers, std::string_view("searchExactly"),
                                          &Narration::Offer::name) = {
                           "showExact", Text("Show that search"),
                           [this, side] { Q_EMIT sideTraceFound(side); }};
                       narration().setText({}, m_browser->narrator().exactAnswer(id, exact),
                                           offers);
                   });
}

void TreeInspector::refresh()
{
    showChart(false);
    // The chart would give away how much a search that is still being stepped will prune.
    m_showChart->setEnabled(m_browser->tree().compareOptions && m_browser->isAtEnd());
    m_canvas->refresh();
    showStep(m_browser->step(), m_browser->walk().lastStep());
    // A selected node has a longer explanation, which takes the space of the node counts.
    setDetailsVisible(showCode().isChecked() || m_browser->selected() == TreeNode::none
                      || !termsInView().empty());
    narrate();
}

void TreeInspector::narrate()
{
    const TreeBrowser& browser = *m_browser;
    const TreeNarrator narrator = browser.narrator();
    const Id id = browser.selected();
    const Id cut = browser.cutInView();
    if (id != TreeNode::none) {
        const bool isRootMove = browser.tree()[id].parent == TreeTrace::root && browser.isAtEnd();
        narration().setText(
            {}, isRootMove ? narrator.whyNot(id) : narrator.node(id, browser.stateOf(id)),
            offersFor(id));
    } else if (browser.showsEverything() && browser.isAtEnd() && !browser.tree().isTyped) {
        narration().setText(
            Text("All %1 recorded nodes").arg(browser.tree().size()),
            Text("A level with too many nodes to draw is shown as a band: grey for searched nodes, "
                 "and pink for pruned ones. Use the mouse wheel to zoom in, and drag to move."));
    } else if (const Id hit = browser.hitInView(); hit != TreeNode::none) {
        narration().setText(
            Text("Why %1 was not searched again").arg(browser.tree().moveTo(hit).phrase),
            narrator.node(hit, browser.stateOf(hit)));
    } else if (cut != TreeNode::none
               && (browser.isAtEnd()
                   || browser.walk()[browser.step()].kind == TreeWalk::Step::Kind::Cut)) {
        narration().setText(Text("Why %1 was cut short").arg(browser.tree().moveTo(cut).phrase),
                            narrator.whyCut(cut));
    } else {
        narration().setText({}, narrator.step(browser.walk()[browser.step()]));
    }
}

std::vector<Narration::Offer> TreeInspector::offersFor(Id id)
{
    const TreeTrace& tree = m_browser->tree();
    std::vector<Narration::Offer> offers{
        {"runToNode", Text("Run to here"), [this, id] { goToStep(m_browser->walk().stepOf(id)); }}};
    if (m_browser->hitInView() == id && tree[id].twin != TreeNode::none)
        offers.push_back({"showTwin", Text("Show the earlier node"),
                          [this, twin = tree[id].twin] { select(twin); }});
    if (tree[id].parent != TreeTrace::root || tree[TreeTrace::root].isChance())
        return offers;
    if (m_browser->isAtEnd() && tree[id].bound != TreeNode::Bound::Exact && tree.searchAgain)
        offers.push_back(
            {"searchExactly", Text("Search exactly"), [this, id] { searchExactly(id); }});
    std::ranges::move(offerToPlay(tree.moveTo(id).notation), std::back_inserter(offers));
    return offers;
}

SteppedInspector::Pseudocode TreeInspector::pseudocode() const
{
    const TreeNarrator narrator = m_browser->narrator();
    return {narrator.pseudocode(), narrator.pseudocodeLine(m_browser->walk()[m_browser->step()])};
}

} // namespace glasstable::ui
