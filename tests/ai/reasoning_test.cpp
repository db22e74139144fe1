#include "ai/trace/kinds/trace_export.h"
#include "ai/trace/mcts/mcts_narrator.h"
#include "ai/trace/table/table_trace.h"
#include "ai/triad/problem.h"
#include "tests/support/helpers.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <map>

using namespace glasstable;
using namespace glasstable::test;

namespace {

using Phase = MctsTrace::Phase;

/// A game after some random moves, at a position with a choice.
Timeline gameAfter(const char* id, const std::vector<std::string>& rules, int plies, Seed seed)
{
    Timeline game = newGame(id, rules, {}, seed);
    Rng rng(seed);
    playRandomly(game, plies, rng);
    while (game.state().legalMoves().size() == 1)
        playRandomly(game, 1, rng);
    return game;
}

/// The counts that a student would keep on paper while stepping through every playout in turn.
class PaperTree {
public:
    explicit PaperTree(double constant) : m_constant(constant) {}

    void check(const UcbSelection& selection)
    {
        QCOMPARE(selection.parentVisits, m_counts[m_path].visits);
        QCOMPARE(selection.constant, m_constant);
        int best = 0;
        for (int index = 0; index < std::ssize(selection.children); ++index) {
            const UcbSelection::Child& child = selection.children[index];
            const Counts& counts = m_counts[m_path + " " + child.move.notation];
            // With nothing hidden, a move is available at every visit to its parent.
            const int available = m_counts[m_path].visits + 1 - counts.parentVisitsBefore;
            const double mean = counts.wins / counts.visits;
            const double bonus = m_constant * std::sqrt(std::log(available) / counts.visits);
            QCOMPARE(child.wins, counts.wins);
            QCOMPARE(child.visits, counts.visits);
            QCOMPARE(child.availability, available);
            QCOMPARE(child.mean, mean);
            QCOMPARE(child.exploration, bonus);
            QCOMPARE(child.ucb1, mean + bonus);
            best = child.ucb1 > selection.children[best].ucb1 ? index : best;
        }
        QCOMPARE(selection.chosen, best);
        QCOMPARE(selection.ranking().front(), best);
        m_path += " " + selection.children[best].move.notation;
    }

    void backUp(const MctsTrace::Step& step, Seat own)
    {
        std::string path;
        int parentVisits = m_counts[path].visits++;
        for (const MctsTrace::Node& node : step.tree) {
            if (!node.isOnPath || node.parent < 0)
                continue;
            path += " " + node.move.notation;
            Counts& counts = m_counts[path];
            if (counts.visits == 0)
                counts.parentVisitsBefore = parentVisits;
            parentVisits = counts.visits++;
            counts.wins += node.mover == own ? step.reward : 1 - step.reward;
        }
        QVERIFY(path.starts_with(m_path));
        m_path.clear();
    }

private:
    struct Counts {
        double wins = 0;
        int visits = 0;
        int parentVisitsBefore = 0;
    };

    double m_constant;
    std::map<std::string, Counts> m_counts;
    std::string m_path;
};

/// Plain minimax by the real rules. The value is for `seat`.
int minimaxOf(const triad::State& state, Seat seat)
{
    if (state.board.isFull())
        return triad::TriadRules::standing(state, seat);
    std::vector<int> values;
    for (const triad::Move& move : triad::Problem::moves(state))
        values.push_back(minimaxOf(triad::Problem::after(state, move), seat));
    return state.toMove == seat ? std::ranges::max(values) : std::ranges::min(values);
}

void checkLine(triad::State state, const TableTrace::Row& row)
{
    const Seat own = state.toMove;
    QCOMPARE(row.line.front().move.notation, row.move.notation);
    for (const PlayedMove& played : row.line) {
        QCOMPARE(played.seat, state.toMove);
        const triad::Move move = triad::TriadRules::parse(played.move.notation);
        QCOMPARE(std::ranges::count(triad::Problem::moves(state), move), 1);
        state = triad::Problem::after(state, move);
        QCOMPARE(static_cast<double>(minimaxOf(state, own)), row.score.value);
    }
    QVERIFY(state.board.isFull());
}

} // namespace

/// The numbers and lines of play with which agents explain their moves.
class ReasoningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTermOfEveryPlayoutCanBeWorkedOutByHand()
    {
        constexpr int playouts = 90;
        const Decision decision =
            decide(gameAfter("triad", {}, 6, 2), "mcts:playouts=90,exploration=120");
        PaperTree paper(1.2);
        std::size_t deepest = 0;
        for (int playout = 1; playout <= playouts; ++playout) {
            const auto trace = traceOf<MctsTrace>(decision).replay(playout, {});
            QCOMPARE((Decision{trace->bestMove(), {}, 0, {trace}}.digest()), decision.digest());
            auto step = trace->steps.begin() + trace->firstStepOf(playout).value();
            for (; step->phase == Phase::Select; ++step) {
                for (const UcbSelection& selection : step->selections) {
                    paper.check(selection);
                    deepest = std::max(deepest, selection.path.size());
                }
            }
            QCOMPARE(step[0].phase, Phase::Expand);
            QCOMPARE(std::ssize(step[1].line), step[1].randomMoves);
            QCOMPARE(step[2].phase, Phase::BackUp);
            QCOMPARE(step[2].playoutNumber(), playout);
            paper.backUp(step[2], trace->seat);
        }
        QCOMPARE(deepest, 2U);
    }

    void aReplayWithHiddenCardsIsTheSameRunAndAddsItsDeal()
    {
        const Decision decision = decide(gameAfter("kartu100", {}, 6, 1), "mcts:playouts=200");
        const auto trace = traceOf<MctsTrace>(decision).replay(150, {});
        QCOMPARE((Decision{trace->bestMove(), {}, 0, {trace}}.digest()), decision.digest());
        const int first = trace->firstStepOf(150).value();
        QCOMPARE(trace->steps[first].deal, 4);
        QCOMPARE(trace->dealsUsed(first - 1), 4);
        QCOMPARE(trace->dealsUsed(first), 5);
    }

    void theTermsAreInTheJsonAndTheCsvButNotInABlank()
    {
        const Decision decision = decide(gameAfter("triad", {}, 6, 2), "mcts:playouts=30");
        const auto& trace = traceOf<MctsTrace>(decision);
        const UcbSelection& selection = trace.steps[12].selections.front();
        const Json written = trace.toJson()["steps"][12]["selections"][0];
        QCOMPARE(written["children"].size(), trace.moves.size());
        QCOMPARE(written["selected"]["ucb1"].get<double>(),
                 selection.children[selection.chosen].ucb1);

        const QString sum = asQString(Wording().spell(selection.termsOf(selection.chosen).back()));
        VERIFY_CONTAINS(MctsNarrator(trace).step(12), sum);
        VERIFY_CONTAINS(toCsv(trace, 12, false), sum + ",selected");
        QVERIFY(!asQString(toCsv(trace, 12, true)).contains(sum));
        QVERIFY(!asQString(toCsv(trace, 12, true)).contains("selected"));
    }

    void aCloseSelectionShowsEnoughDecimals()
    {
        UcbSelection selection;
        selection.children = {{.move = {}, .ucb1 = 1.00004}, {.move = {}, .ucb1 = 1.00001}};
        QCOMPARE(selection.termsOf(0).back().decimals, 5);
        selection.children[1].ucb1 = 1.00004;
        QCOMPARE(selection.termsOf(0).back().decimals, 3);
    }

    void everyMoveOfATriadLineIsPerfect()
    {
        int refuted = 0;
        for (Seed seed = 1; seed <= 6; ++seed) {
            const Timeline game = gameAfter("triad",
                                            {seed % 2 == 0 ? "same=true" : "elemental=true",
                                             seed % 3 == 0 ? "plus=true" : "plus=false"},
                                            4, seed);
            const ViewPtr view = game.state().view(Observers::all());
            const triad::Determinizations known(view->as<triad::View>(), 1, seed);
            for (const char* agent : {"expert:effort=1", "solver"}) {
                const Decision decision = decide(game, agent);
                QCOMPARE(decision.nodes, decide(game, agent, false).nodes);
                const auto& table = traceOf<TableTrace>(decision);
                for (const TableTrace::Row& row : table.rows)
                    checkLine(known.states.front(), row);
                const TableTrace::Row& worst = table.rows.back();
                if (worst.score.value == table.rows.front().score.value)
                    continue;
                ++refuted;
                VERIFY_CONTAINS(table.whyNot(worst.move.notation),
                                "refutes it is " + asQString(worst.line[1].move.phrase));
            }
        }
        QVERIFY(refuted > 0);
    }

    void samplePlayoutsAreThoseOfTheRun()
    {
        for (const char* id : {"kartu100", "capsa", "bang"}) {
            int checked = 0;
            for (Seed seed = 1; seed <= 6; ++seed) {
                const Timeline game = gameAfter(id, {}, 8, seed);
                const Decision decision = decide(game, "expert:effort=1");
                QCOMPARE(decision.nodes, decide(game, "expert:effort=1", false).nodes);
                const auto* trace = dynamic_cast<const MctsTrace*>(decision.traces.back().get());
                if (!trace)
                    continue;
                ++checked;
                QCOMPARE(trace->samples.size(), trace->moves.size());
                for (const auto& [move, samples] : trace->samples) {
                    QCOMPARE(samples.size(), trace->deals.size());
                    QCOMPARE(samples.front().line.front().seat, trace->seat);
                    // These are half of the first round's playouts.
                    double total = 0;
                    for (const MctsTrace::Sample& sample : samples)
                        total += sample.reward;
                    const double ofRound = 8 * trace->steps.front().tallies[move].mean;
                    QVERIFY(total < ofRound + 1e-9 && 4 - total < 8 - ofRound + 1e-9);
                    VERIFY_CONTAINS(MctsNarrator(*trace).sample(move, 0), "not the real cards");
                }
            }
            QVERIFY2(checked > 0, id);
        }
    }

    void aSamplePlayoutIsALegalGameInItsSampledDeal()
    {
        const Timeline game = gameAfter("capsa", {}, 8, 3);
        const Decision decision = decide(game, "expert:effort=1");
        const auto& trace = traceOf<MctsTrace>(decision);
        for (const auto& [move, samples] : trace.samples) {
            for (std::size_t deal = 0; deal < samples.size(); ++deal) {
                QVERIFY(trace.deals[deal].isSampled);
                QVERIFY(*trace.deals[deal].position
                        != game.state().view(Observers::all())->toJson());
                Setup setup = game.setup();
                setup.position = trace.deals[deal].position;
                Timeline replayed(setup);
                const LineOfPlay& line = samples[deal].line;
                QCOMPARE(line.front().move.notation, trace.moves[move].notation);
                for (const PlayedMove& played : line) {
                    QCOMPARE(replayed.state().actor().value(), played.seat);
                    replayed.play(played.move.notation, Chooser::nobody());
                }
                QCOMPARE(samples[deal].reward == 1, line.back().seat == trace.seat);
            }
        }
    }
};

QTEST_APPLESS_MAIN(ReasoningTest)
#include "reasoning_test.moc"
