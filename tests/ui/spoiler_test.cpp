#include "ai/any_game/typed_tree.h"
#include "ai/trace/bayes/bayes_trace.h"
#include "ai/trace/beliefs/beliefs_trace.h"
#include "ai/trace/candidates/candidates_narrator.h"
#include "ai/trace/grid/grid_narrator.h"
#include "ai/trace/kinds/read_traces.h"
#include "ai/trace/kinds/trace_export.h"
#include "ai/trace/mcts/mcts_trace.h"
#include "ai/trace/table/table_trace.h"
#include "ai/trace/tree/tree_outline.h"
#include "ai/trace/tree/tree_recorder.h"
#include "ai/trace/tree/tree_walk.h"
#include "tests/support/agent_kit.h"
#include "ui/inspectors/catalog/figure_files.h"
#include "ui/inspectors/catalog/make_inspector.h"
#include "ui/inspectors/step_bar.h"
#include "ui/theme/preferences.h"

#include <QAction>
#include <QApplication>
#include <QSettings>

using namespace glasstable;
using namespace glasstable::test;

namespace {

/// An inspector as a class sees it during a presentation.
class Screen {
public:
    explicit Screen(const TracePtr& trace)
        : m_trace(trace), m_inspector(ui::makeInspector(trace->kind()))
    {
        m_inspector->setWithholding(true);
        m_inspector->setTrace(trace);
        m_inspector->setAttribute(Qt::WA_DontShowOnScreen);
        m_inspector->setFixedSize(640, 420);
        m_inspector->show();
    }

    /// Presses a button, if this inspector has it.
    void trigger(const char* name) const
    {
        if (auto* action = m_inspector->findChild<QAction*>(name))
            action->trigger();
    }

    /// The panel, with the pseudocode and with the summary, and then the exported figure.
    std::vector<QImage> picturesAt(int step) const
    {
        m_inspector->stepBar()->goTo(step);
        std::vector<QImage> pictures;
        for (int side = 0; side < 2; ++side) {
            trigger("showCode");
            for (int round = 0; round < 6; ++round) {
                QApplication::processEvents();
                QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
            pictures.push_back(m_inspector->grab().toImage());
        }
        pictures.push_back(ui::imageOf(*m_inspector, {"png"}));
        return pictures;
    }

    /// The exported tables, and the words that a tooltip or a screen reader would give.
    QString words(bool blank = false) const
    {
        QString all = ui::exported(*m_inspector, *m_trace, {"csv", blank});
        if (m_trace->kind() == "tree")
            all += ui::exported(*m_inspector, *m_trace, {"dot", blank});
        for (const QWidget* widget : m_inspector->findChildren<QWidget*>()) {
            if (!blank && widget->isVisible())
                all +=
                    widget->toolTip() + widget->accessibleName() + widget->accessibleDescription();
        }
        return all;
    }

    QImage blank() const { return ui::imageOf(*m_inspector, {"png", true}); }

private:
    TracePtr m_trace;
    std::unique_ptr<ui::Inspector> m_inspector;
};

/// The two traces agree up to `step`, and differ afterwards.
void checkAlikeAt(const TracePtr& one, const TracePtr& other, int step, const char* button = "none")
{
    QVERIFY(one->toJson() != other->toJson());
    const Screen first(one);
    const Screen second(other);
    for (const Screen* screen : {&first, &second}) {
        screen->trigger("firstStep");
        screen->trigger(button);
    }
    const std::vector<QImage> seen = first.picturesAt(step);
    const std::vector<QImage> seenInOther = second.picturesAt(step);
    QCOMPARE(first.words(), second.words());
    for (std::size_t index = 0; index < seen.size(); ++index)
        QVERIFY2(seen[index] == seenInOther[index],
                 qPrintable(QString("picture %1 of step %2").arg(index).arg(step)));
}

void checkBlanksAlike(const TracePtr& one, const TracePtr& other)
{
    QCOMPARE(Screen(one).words(true), Screen(other).words(true));
    QVERIFY(Screen(one).blank() == Screen(other).blank());
}

Timeline triadAfter(int moves, Seed seed, const std::vector<std::string>& rules = {})
{
    Timeline game = triadGame(rules, {}, seed);
    Rng rng(seed);
    playRandomly(game, moves, rng);
    return game;
}

template <class Kind>
std::shared_ptr<Kind> copyOfTrace(const Timeline& game, const std::string& agent)
{
    return std::make_shared<Kind>(traceOf<Kind>(decide(game, agent)));
}

/// The step before the first at which two searches of one problem go different ways.
int lastSharedStep(const TreeTrace& one, const TreeTrace& other)
{
    const TreeWalk first(one);
    const TreeWalk second(other);
    const auto isShared = [&](int step) {
        const auto [kind, node] = first[step];
        return kind == second[step].kind && node == second[step].node
               && first.stateOf(node, step).value == second.stateOf(node, step).value;
    };
    int step = 0;
    while (step + 1 < std::min(first.lastStep(), second.lastStep()) && isShared(step + 1))
        ++step;
    return step;
}

double solve(const TreeOutline& outline, TreeNode::Id id)
{
    const TreeOutline::Node& node = outline.nodes[id];
    if (node.children.empty())
        return node.value.value();
    std::vector<double> values;
    values.reserve(node.children.size());
    for (const TreeNode::Id child : node.children)
        values.push_back(solve(outline, child));
    return node.type == TreeNode::Type::Max ? std::ranges::max(values) : std::ranges::min(values);
}

} // namespace

/// While a trace is blank or being stepped, nothing on screen or in an export may depend on the
/// steps that have not been revealed.
class SpoilerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_settings.path());
        ui::applySavedAppearance();
    }

    void aBlankTreeSolvesToTheMoveAndValueOfTheSearch()
    {
        for (int moves = 0; moves <= 8; ++moves) {
            for (const char* agent :
                 {"alphabeta:depth=1", "alphabeta", "alphabeta:depth=4,order=best"}) {
                const Timeline game = triadAfter(moves, moves + 1);
                if (game.state().legalMoves().size() == 1)
                    continue;
                const auto tree = copyOfTrace<TreeTrace>(game, agent);
                const TreeOutline outline = outlineOf(*tree);
                QCOMPARE(solve(outline, TreeTrace::root), (*tree)[TreeTrace::root].value);
                const TreeNode::Id best =
                    std::ranges::max(outline.nodes.front().children, {},
                                     [&](TreeNode::Id id) { return solve(outline, id); });
                QCOMPARE(outline.nodes[best].label,
                         tree->moveTo((*tree)[TreeTrace::root].bestChild).label);
            }
        }
    }

    void aBlankTreeIsTheSameWhateverWasPruned()
    {
        for (const int moves : {2, 5, 6}) {
            const Timeline game = triadAfter(moves, 3);
            checkBlanksAlike(copyOfTrace<TreeTrace>(game, "alphabeta"),
                             copyOfTrace<TreeTrace>(game, "minimax"));
        }
        Rng rng(1);
        const TypedTree large = TypedTree::generate(4, 3, 2, rng);
        checkBlanksAlike(large.search({}), large.search({.cutsOnEqual = false}));
        QCOMPARE(outlineOf(*large.search({})).leafCount(), 81);
    }

    void aProgramsBlankTreeShowsNoPruning()
    {
        const Timeline game = triadAfter(6, 3);
        const Observation observation =
            game.observation(game.current(), game.state().actor().value());
        for (const bool prunes : {true, false}) {
            const Json sent =
                copyOfTrace<TreeTrace>(game, prunes ? "alphabeta" : "minimax")->toJson();
            const auto read = std::dynamic_pointer_cast<const TreeTrace>(
                readTraces(JsonField(Json::array({sent})), observation).front());
            const TreeOutline outline = outlineOf(*read);
            if (prunes) {
                QCOMPARE(outline.nodes.size(), observation.moves.size() + 1);
                QVERIFY(std::ranges::none_of(
                    outline.nodes, [](const auto& node) { return node.value.has_value(); }));
            } else {
                QCOMPARE(solve(outline, TreeTrace::root), (*read)[TreeTrace::root].value);
            }
        }
    }

    void aTypedTreeKeepsABranchUntilItIsPruned()
    {
        // Only the first tree prunes its last branch, and that branch is also its deepest.
        const auto pruned = TypedTree::read("(((-1 3) (5 9)) ((-6 -4) (7 (8 1))))").search({});
        const auto searched = TypedTree::read("(((-1 3) (5 9)) ((-6 4) (7 (8 1))))").search({});
        const int shared = lastSharedStep(*pruned, *searched);
        QVERIFY(shared > 15);
        for (const int step : {0, 7, shared})
            checkAlikeAt(pruned, searched, step);

        const int cut = TreeWalk(*pruned).nextCut(shared).value();
        QCOMPARE(tableOf(*pruned, cut - 1, false).rows.size(), 17U);
        QCOMPARE(tableOf(*pruned, cut, false).rows.size(), 13U);
    }

    void aGameTreeHidesItsLaterCuts()
    {
        // As in a game, only three levels are recorded, and the reader does not know the shape.
        const auto searchWithLastBranchAt = [](int value) {
            Rng rng(3);
            TypedTree game = TypedTree::generate(4, 3, 5, rng);
            const std::function<void(int)> fill = [&](int node) {
                game.setValue(node, value);
                std::ranges::for_each(game.moves(node), fill);
            };
            fill(game.moves(0).back());
            const auto tree = std::make_shared<TreeTrace>();
            Iteration<TypedTree::Move> only;
            recordIteration(game, 0, {.depth = 4}, {}, {}, *tree, recordedDepth, only);
            return tree;
        };
        const auto pruned = searchWithLastBranchAt(-9);
        const auto searched = searchWithLastBranchAt(9);
        const int shared = lastSharedStep(*pruned, *searched);
        QVERIFY(shared > 20 && pruned->size() < searched->size());
        for (const int step : {0, 3, shared}) {
            checkAlikeAt(pruned, searched, step);
            checkAlikeAt(pruned, searched, step, "everything");
        }
    }

    void theCandidatesHideTheWinner()
    {
        const auto trace = copyOfTrace<CandidatesTrace>(triadAfter(3, 4), "greedy");
        const auto other = std::make_shared<CandidatesTrace>(*trace);
        auto& verdicts = other->rules[other->firedRule].verdicts;
        // In the other trace the last candidate wins, far down the list.
        other->chosen = static_cast<int>(verdicts.size()) - 1;
        QVERIFY(other->chosen != trace->chosen);
        verdicts.back().reached = CandidatesTrace::Objective;
        trace->rules = other->rules;
        std::swap(verdicts[trace->chosen].reached, verdicts[other->chosen].reached);
        checkBlanksAlike(trace, other);
        const std::vector<CandidatesNarrator::Step> steps = CandidatesNarrator(*trace).steps();
        for (int step = 0; step + 1 < std::ssize(steps); ++step) {
            checkAlikeAt(trace, other, step);
            QCOMPARE(CandidatesNarrator(*trace).fate(trace->chosen, steps[step]).english(),
                     CandidatesNarrator(*other).fate(trace->chosen, steps[step]).english());
        }
    }

    void thePopulationHidesLaterGenerations()
    {
        const auto trace = copyOfTrace<PopulationTrace>(newGame("capsa", {}, {}, 4),
                                                        "genetic:generations=3,population=4");
        const int step = trace->endOf(1) + 2;
        const auto other = std::make_shared<PopulationTrace>(*trace);
        other->alleles[999] = {.move = {}, .family = static_cast<int>(trace->families.size()) - 1};
        other->chromosomes.push_back(trace->chromosomes.front());
        other->chromosomes.back().genes[0] = 999;
        for (auto& snapshot : std::span(other->snapshots).subspan(step + 1)) {
            snapshot.rows.front().chromosome = static_cast<int>(trace->chromosomes.size());
            snapshot.rows.front().fitness = 500;
        }
        other->chosen = trace->alleles.begin()->second.move;
        checkBlanksAlike(trace, other);
        for (const int earlier : {0, step})
            checkAlikeAt(trace, other, earlier);
    }

    void theGridHidesTheVerdict()
    {
        const auto trace = copyOfTrace<GridTrace>(
            position(
                "tolak", "",
                "'remaining': [5000, 250000, 15000000, 150000000, 500000000], 'offer': 97127230"),
            "tpk");
        const auto other = std::make_shared<GridTrace>(*trace);
        other->playingOn = 0.9;
        other->threshold = 0.1;
        other->history.back().exactly = 0.1;
        checkBlanksAlike(trace, other);
        for (int step = 0; step + 1 < std::ssize(GridNarrator(*trace).steps()); ++step)
            checkAlikeAt(trace, other, step);
        // Until the offer has been answered, the last step gives no verdict either.
        QVERIFY(Screen(trace->withoutAdviceFor(0)).picturesAt(99)
                == Screen(other->withoutAdviceFor(0)).picturesAt(99));

        trace->choosesOffer = other->choosesOffer = true;
        other->offered = (*trace->offered + 1) % trace->formulaColumns;
        checkBlanksAlike(trace, other);
        checkAlikeAt(trace, other, 3);
    }

    void theBeliefsHideLaterTurns()
    {
        Timeline game = newGame("bang", {}, std::vector<std::string>(7, "genetic"), 11);
        playAgents(game, {});
        game.goTo(52);
        const auto trace = copyOfTrace<BeliefsTrace>(game, "genetic");
        const auto other = std::make_shared<BeliefsTrace>(*trace);
        other->moments.resize(4);
        other->moments.back() = trace->moments.back();
        checkAlikeAt(trace, other, 2);

        QVERIFY(!trace->withoutAdviceFor((trace->observer + 1) % 7));
        const TracePtr spectator = trace->withoutAdviceFor(trace->observer);
        QVERIFY(!asQString(spectator->summary()).contains("target"));
        QVERIFY(spectator->toJson()["moments"].back()["targets"].empty());
    }

    void bayesRuleHidesLaterEvidence()
    {
        Timeline game = newGame("bang", {}, std::vector<std::string>(7, "genetic"), 11);
        playAgents(game, {});
        game.goTo(52);
        const TracePtr trace = decide(game, "genetic").traces.back();
        const auto other = std::make_shared<BayesTrace>(dynamic_cast<const BayesTrace&>(*trace));
        other->steps.resize(4);
        checkAlikeAt(trace, other, 2);
    }

    void thePlayoutsHideLaterOnes()
    {
        const Timeline game = triadAfter(4, 2, {"open=false"});
        const auto few = copyOfTrace<MctsTrace>(game, "mcts:playouts=12");
        const auto many = copyOfTrace<MctsTrace>(game, "mcts:playouts=400");
        checkBlanksAlike(few, many);
        for (const int step : {0, 5, 8})
            checkAlikeAt(few, many, step);

        const auto elimination = copyOfTrace<MctsTrace>(
            position("capsa", "",
                     "'hand': " + cards("3D 3S 4S 7D 7H 7S 9H TD JH KH AD AH 2C")
                         + ", 'to_beat': ['5C']"),
            "expert:effort=10");
        QVERIFY(elimination->steps.size() > 3);
        const auto shorter = std::make_shared<MctsTrace>(*elimination);
        shorter->steps.erase(shorter->steps.begin() + 2, shorter->steps.end() - 1);
        shorter->chosen = (elimination->chosen + 1) % static_cast<int>(elimination->moves.size());
        checkBlanksAlike(elimination, shorter);
        checkAlikeAt(elimination, shorter, 1);
        // With no step given, an export shows the result.
        QCOMPARE(ui::exported(elimination, {}, {"csv"}).toStdString(),
                 toCsv(*elimination, {}, false));
    }

    void aBlankTableHidesItsRankingAndItsVotes()
    {
        const auto trace = copyOfTrace<TableTrace>(triadAfter(5, 2), "solver");
        const auto reversed = std::make_shared<TableTrace>(*trace);
        std::ranges::reverse(reversed->rows);
        checkBlanksAlike(trace, reversed);
        checkBlanksAlike(decide(triadAfter(4, 1, {"open=false"}), "alphabeta").traces.back(),
                         decide(triadAfter(4, 2, {"open=false"}), "alphabeta").traces.back());
    }

private:
    QTemporaryDir m_settings;
};

QTEST_MAIN(SpoilerTest)
#include "spoiler_test.moc"
