#include "ai/bang/accuracy.h"
#include "ai/bang/agents.h"
#include "ai/bang/targets.h"
#include "ai/evaluation/arena.h"
#include "ai/trace/beliefs/beliefs_trace.h"
#include "ai/trace/candidates/candidates_trace.h"
#include "core/bang/rules.h"
#include "core/base/in_parallel.h"
#include "tests/support/helpers.h"

#include <nlohmann/json.hpp>

using namespace glasstable;
using namespace glasstable::bang;

namespace {

Timeline botGame(int seats, const std::string& agent, Seed seed)
{
    Timeline game = test::newGame("bang", {}, std::vector(seats, agent), seed);
    playAgents(game, {});
    return game;
}

const BeliefsTrace& beliefsIn(const Traces& traces)
{
    return dynamic_cast<const BeliefsTrace&>(*traces.at(0));
}

Traces analysis(const Timeline& game, NodeId node, Seat seat, const std::string& agent = "genetic")
{
    return game.setup().entry->agent(agent).create()->analyse(game.observation(node, seat),
                                                              {.tracing = true});
}

/// What the bots must never do, counted from the events and the true roles.
struct Conduct {
    int harmByDeputies = 0;
    int earlyKillsByRenegade = 0;
    int sheriffsHurt = 0;
    int capped = 0;

    void add(const Conduct& other)
    {
        harmByDeputies += other.harmByDeputies;
        earlyKillsByRenegade += other.earlyKillsByRenegade;
        sheriffsHurt += other.sheriffsHurt;
        capped += other.capped;
    }
};

bool harms(const Played& played, const View& before)
{
    const Kind kind = played.move.card.kind();
    if (played.task != Task::Play)
        return played.task == Task::Duel && before.prompt().rival == before.sheriff();
    if (kind == Kind::Gatling || kind == Kind::Indians || kind == Kind::Dynamite)
        return true;
    const Card taken = played.move.tableCard;
    return played.move.target == before.sheriff()
           && !(taken.isKnown() && taken.kind() == Kind::Dynamite);
}

bool is(const View& view, Seat seat, Role role)
{
    return seat != nobody && view.seats[seat].role == role;
}

Seat culpritOf(const LifeChanged& wound, const View& before, Seat dynamiter)
{
    if (wound.change == -dynamiteDamage)
        return dynamiter;
    return before.prompt().task == Task::Duel ? before.prompt().rival : before.turn;
}

void judge(const Timeline& game, Conduct& conduct)
{
    Seat dynamiter = nobody;
    Seat lastToHurt = nobody;
    for (NodeId id = 1; id < game.size(); ++id) {
        const View before = game[id - 1].state->view(Observers::all())->as<View>();
        for (const EventPtr& erased : game[id].events()) {
            const auto& event = erased->as<Event>();
            if (const auto* played = std::get_if<Played>(&event)) {
                conduct.harmByDeputies +=
                    int{is(before, played->seat, Role::Deputy) && harms(*played, before)};
                dynamiter = played->move.card.kind() == Kind::Dynamite ? played->seat : dynamiter;
            } else if (const auto* moved = std::get_if<Moved>(&event);
                       moved && moved->why == Moved::Why::Lifted) {
                conduct.harmByDeputies += int{is(before, moved->seat, Role::Deputy)
                                              && is(before, moved->from.seat, Role::Sheriff)};
            } else if (const auto* life = std::get_if<LifeChanged>(&event);
                       life && life->change < 0 && is(before, life->seat, Role::Sheriff)) {
                ++conduct.sheriffsHurt;
                lastToHurt = culpritOf(*life, before, dynamiter);
            } else if (const auto* eliminated = std::get_if<Eliminated>(&event);
                       eliminated && eliminated->role == Role::Sheriff) {
                conduct.earlyKillsByRenegade +=
                    int{is(before, lastToHurt, Role::Renegade) && before.playersIn() > 2};
            }
        }
    }
    conduct.capped += game.state().outcome().capped ? 1 : 0;
}

/// Five seats. Seat 0 moves, and seat 1 is the Sheriff unless seat 0 is.
Timeline seated(const std::string& own, const std::string& neighbour, const std::string& rest)
{
    const bool isSheriff = own.find("sheriff") != std::string::npos;
    const std::string character =
        own.find("character") == std::string::npos ? "'character': 'black-jack', " : "";
    return test::position("bang", "",
                          "'seats': [{" + character + own
                              + "}, {'character': 'vulture-sam', 'role': '"
                              + (isSheriff ? "outlaw" : "sheriff") + "'" + neighbour
                              + "}, {'character': 'bart-cassidy'}, {'character': 'el-gringo'}, "
                                "{'character': 'willy-the-kid'}]"
                              + rest);
}

} // namespace

class BangTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theOperatorsKeepTheRoleCountsAndWhatIsKnown()
    {
        using enum Role;
        Evidence evidence;
        for (const Role role : {Unknown, Sheriff, Unknown, Unknown, Unknown, Unknown, Unknown})
            evidence.known.append(role);
        QCOMPARE(RoleProblem(evidence).assignmentCount(), 60);
        evidence.known[4] = Outlaw;
        const RoleProblem problem(evidence);
        const Population all = problem.allAssignments();
        QCOMPARE(std::ssize(all), 30);
        QCOMPARE(countDifferent(all), problem.assignmentCount());

        Rng rng(1);
        for (int round = 0; round < 500; ++round) {
            Genome child = problem.randomGenome(rng);
            Genome mate = problem.randomGenome(rng);
            exchange(child, mate, drawExchange(Crossover::Uniform, child.size(), rng));
            problem.repair(child);
            QVERIFY(isCopy(all, child));
            const Genome before = child;
            problem.mutate(child, drawGene(child.size(), problem.knownGenes(), rng), rng);
            QVERIFY(isCopy(all, child) && child != before);
        }
    }

    void beliefsFollowBayesRule()
    {
        using enum Role;
        Evidence evidence;
        for (const Role role : {Sheriff, Unknown, Unknown, Unknown})
            evidence.known.append(role);
        evidence.add({ActionType::Attack, 1, 0});
        // Seat 1 is an Outlaw in two of the three assignments.
        const double odds = 2
                            * std::exp((weightOf(ActionType::Attack, Outlaw, Sheriff)
                                        - weightOf(ActionType::Attack, Renegade, Sheriff))
                                       / 10.0);
        Population population = RoleProblem(evidence).allAssignments();
        population.push_back(population.front()); // A copy counts for nothing.
        QVERIFY(std::abs(beliefsOf(population)[1][2] - odds / (odds + 1)) < 1e-9);
        QVERIFY(odds > 4);
    }

    void aWheelTakesNegativeFitness()
    {
        QCOMPARE(rouletteWeights({{{}, -5}, {{}, 0}, {{}, 4}}), (std::vector{1, 6, 10}));
        QVERIFY(!botGame(7, "genetic:selection=roulette,duplicates=true,population=2,elites=0", 1)
                     .state()
                     .actor());
    }

    /// The game was played by agents that kept their memory between turns. These start afresh, and
    /// are traced.
    void neitherTheCacheNorTracingChangesAMoveOrACount()
    {
        for (const std::string agent : {"genetic", "bayes", "blind"}) {
            const Timeline game = botGame(6, agent, 3);
            std::vector<std::unique_ptr<Agent>> kept(6);
            for (NodeId id = 1; id < game.size(); ++id) {
                const Seat seat = game[id].mover;
                const Observation observation = game.observation(id - 1, seat);
                const Decision resumed =
                    takeTurn(game.setup().seats[seat], observation, {}, &kept[seat]).decision;
                const Decision traced =
                    takeTurn(game.setup().seats[seat], observation, {.tracing = true}).decision;
                QCOMPARE(traced.move, game[id].move);
                QCOMPARE(resumed.move, game[id].move);
                QCOMPARE(resumed.nodes, traced.nodes);
            }
            // An agent that is taken back in time, or to another game, starts again.
            for (const Timeline& other : {game, botGame(6, agent, 4)}) {
                for (NodeId id = 40; id > 0; --id)
                    QCOMPARE(takeTurn(other.setup().seats[0],
                                      other.observation(id - 1, other[id].mover), {}, kept.data())
                                 .decision.move,
                             other[id].move);
            }
        }
    }

    void aPastTableNeverChanges()
    {
        const Timeline game = botGame(7, "genetic", 5);
        for (Seat seat = 0; seat < 7; ++seat) {
            const Json last = analysis(game, game.current(), seat).front()->toJson()["moments"];
            for (NodeId id = 0; id < game.size(); id += 17) {
                const Json earlier = analysis(game, id, seat).front()->toJson()["moments"];
                for (std::size_t moment = 0; moment < earlier.size(); ++moment)
                    QVERIFY(earlier[moment] == last[moment]
                            || earlier[moment]["title"].get<std::string>().ends_with("now"));
            }
        }
    }

    void theTracesAgreeWithOneAnother()
    {
        const Timeline game = botGame(7, "genetic", 6);
        const Traces traces = analysis(game, game.current(), 2);
        QVERIFY(beliefsIn(traces).moments.size() > 10);
        for (const BeliefsTrace::Moment& moment : beliefsIn(traces).moments) {
            const PopulationTrace& run = *moment.evolution;
            QVERIFY(run.chromosomeAt(run.winner()).genes == moment.guesses.front().roles);
            const std::vector<int>& terms = run.chromosomeAt(run.winner()).terms;
            QCOMPARE(std::accumulate(terms.begin(), terms.end(), 0),
                     moment.guesses.front().fitness);
            QVERIFY(moment.guesses.front().fitness <= moment.exactBest);
            QCOMPARE(run.snapshots.back().generation, run.settings.generations);
            int explained = 0;
            for (const std::vector<Text>& row : moment.evidence.rows)
                explained += std::stoi(row.back().english());
            QCOMPARE(explained, moment.guesses.front().fitness);
        }
    }

    void blindReadsNoEvidenceAndBayesIsExact()
    {
        const Timeline game = botGame(7, "bayes", 6);
        const Traces blind = analysis(game, 80, 0, "blind");
        const Traces bayes = analysis(game, 80, 0, "bayes");
        QCOMPARE(beliefsIn(blind).moments.back().exactBest, 0);
        QVERIFY(beliefsIn(bayes).moments.back().exactBest > 0);
        QVERIFY(beliefsIn(bayes).moments.back().beliefs == beliefsIn(bayes).moments.back().exact);
    }

    void everyLegalMoveHasAnAnswerToWhyNot()
    {
        const Timeline game = botGame(5, "genetic", 8);
        for (NodeId id = 0; id + 1 < game.size(); ++id) {
            const Observation observation = game.observation(id, game[id + 1].mover);
            const Traces traces = analysis(game, id, observation.seat);
            for (const std::string& move : observation.moves)
                QVERIFY2(dynamic_cast<const CandidatesTrace&>(*traces.at(2)).find(move),
                         move.c_str());
        }
    }

    void cardPlay_data()
    {
        QTest::addColumn<QString>("own");
        QTest::addColumn<QString>("neighbour");
        QTest::addColumn<QString>("rest");
        QTest::addColumn<QString>("move");
        const QString shot =
            ", 'turn': 1, 'stack': [{'task': 'play'}, {'task': 'dodge', 'seat': 0, 'needed': %1}]";
        const QString duel =
            ", 'turn': 1, 'stack': [{'task': 'play'}, {'task': 'duel', 'seat': 0}]";
        const QString dying =
            ", 'turn': 1, 'stack': [{'task': 'play'}, {'task': 'dying', 'seat': 0}]";
        const auto row = [](const char* name, const QString& own, const QString& move,
                            const QString& rest = {}, const QString& neighbour = {}) {
            QTest::newRow(name) << own << neighbour << rest << move;
        };
        row("an Outlaw goes for the Sheriff", "'role': 'outlaw', 'hand': ['bang']", "bang-2C>1");
        row("equips before shooting", "'role': 'outlaw', 'hand': ['bang', 'barrel']", "barrel-QS");
        row("strips a Barrel first", "'role': 'outlaw', 'hand': ['bang', 'cat-balou']",
            "cat-balou-9D>1:barrel-QS", {}, ", 'table': ['barrel']");
        row("keeps the better gun",
            "'role': 'outlaw', 'hand': ['schofield'], 'table': ['winchester']", "end");
        row("takes a better gun",
            "'role': 'outlaw', 'hand': ['winchester'], 'table': ['schofield']", "winchester-8S");
        row("wastes no Beer", "'role': 'outlaw', 'hand': ['beer']", "end");
        row("drinks when hurt", "'role': 'outlaw', 'life': 2, 'hand': ['beer']", "beer-6H");
        row("wastes no Beer in dying", "'role': 'outlaw', 'life': -1, 'hand': ['beer']", "pass",
            dying);
        row("keeps a Missed!", "'role': 'outlaw', 'life': 1, 'hand': ['bang', 'missed']",
            "discard bang-2C", ", 'stack': [{'task': 'discard'}]");
        row("checks before it spends", "'role': 'outlaw', 'hand': ['missed'], 'table': ['barrel']",
            "check", shot.arg(1));
        row("wastes no lone Missed!", "'role': 'outlaw', 'hand': ['missed']", "pass", shot.arg(2));
        row("a Deputy sweeps nobody",
            "'role': 'deputy', 'hand': ['gatling', 'indians', 'dynamite']", "end");
        row("a Deputy loses the Sheriff's Duel", "'role': 'deputy', 'hand': ['bang']", "pass",
            duel);
        row("a Deputy takes his Dynamite away", "'role': 'deputy', 'hand': ['cat-balou']",
            "cat-balou-9D>1:dynamite-2H", {}, ", 'table': ['dynamite']");
        row("the Renegade spares a weak Sheriff", "'role': 'renegade', 'hand': ['bang']", "pass",
            duel, ", 'life': 1");
        row("Calamity dodges with a BANG!",
            "'role': 'outlaw', 'character': 'calamity-janet', 'hand': ['bang']", "bang-2C",
            shot.arg(1));
        row("Sid buys a life",
            "'role': 'outlaw', 'character': 'sid-ketchum', 'life': 0, 'hand': ['bang', 'missed']",
            "pay bang-2C", dying);
        row("Jesse robs his enemy", "'role': 'outlaw', 'character': 'jesse-jones'", "draw>1",
            ", 'stack': [{'task': 'draw'}]");
        row("Pedro takes a good discard",
            "'role': 'outlaw', 'character': 'pedro-ramirez', 'hand': []", "draw discard",
            ", 'discard': ['wells-fargo'], 'stack': [{'task': 'draw'}]");
        row("Kit puts back the worst", "'role': 'outlaw', 'character': 'kit-carlson', 'hand': []",
            "return dynamite-2H",
            ", 'offer': ['beer', 'dynamite', 'bang'], 'stack': [{'task': 'return'}]");
        row("Lucky picks the safe card",
            "'role': 'outlaw', 'character': 'lucky-duke', 'table': ['dynamite']", "pick beer-6H",
            ", 'offer': ['missed-2S', 'beer'], 'stack': [{'task': 'check', 'cause': 'dynamite'}, "
            "{'task': 'luck'}]");
    }

    void cardPlay()
    {
        QFETCH(QString, own);
        QFETCH(QString, neighbour);
        QFETCH(QString, rest);
        QFETCH(QString, move);
        const Timeline game =
            seated(own.toStdString(), neighbour.toStdString(), rest.toStdString());
        for (const char* agent : {"genetic", "bayes", "blind"})
            QCOMPARE(test::decide(game, agent).move, move.toStdString());
    }

    void aBotStopsDrawingAfterSoManyPlays()
    {
        const std::string own = "'role': 'outlaw', 'hand': ['stagecoach']";
        QCOMPARE(test::decide(seated(own, "", ", 'plays': 39"), "bayes").move, "stagecoach-9S");
        QCOMPARE(test::decide(seated(own, "", ", 'plays': 40"), "bayes").move, "end");
    }

    void aBluffingOutlawSparesTheSheriffForAWhile()
    {
        QVERIFY(test::decide(seated("'role': 'outlaw', 'hand': ['bang']", "", ", 'round': 3"),
                             "bayes:bluff=3")
                    .move
                != "bang-2C>1");
        QCOMPARE(test::decide(seated("'role': 'outlaw', 'hand': ['bang']", "", ", 'round': 4"),
                              "bayes:bluff=3")
                     .move,
                 "bang-2C>1");
    }

    void theSheriffDoesNotFinishOffALikelyDeputy()
    {
        // Two of the five are Deputies. A Gatling pays, until one of them may die of it.
        const auto game = [](int life) {
            return test::position("bang", "",
                                  "'seats': [{'role': 'sheriff', 'character': 'black-jack', "
                                  "'hand': ['gatling']}, {'life': "
                                      + std::to_string(life)
                                      + "}, {}, {}, {}, {}, {'role': 'renegade', 'out': true}]");
        };
        QCOMPARE(test::decide(game(2), "bayes").move, "gatling-TH");
        QCOMPARE(test::decide(game(1), "bayes").move, "end");
    }

    void inTenThousandGamesNoBotBetraysItsRole()
    {
        const Conduct conduct = sumInParallel(10'000, 2, Conduct(), [](Seed seed, Conduct& share) {
            constexpr std::array agents{"genetic", "bayes", "blind"};
            judge(botGame(minSeats + static_cast<int>(seed % 4), agents.at(seed % 3), seed), share);
        });
        QCOMPARE(conduct.harmByDeputies, 0);
        QCOMPARE(conduct.earlyKillsByRenegade, 0);
        QVERIFY(conduct.sheriffsHurt > 10'000);
        QVERIFY(conduct.capped < 10);
    }

    void theConductCheckCatchesRandomPlayers()
    {
        Conduct conduct;
        for (Seed seed = 0; seed < 60; ++seed)
            judge(botGame(5, "random", seed), conduct);
        QVERIFY(conduct.harmByDeputies > 0 && conduct.earlyKillsByRenegade > 0);
    }

    void accuracyIsCountedTheSameOnAnyNumberOfThreads()
    {
        const Setup setup =
            Setup::parse(catalog().find("bang"), {}, std::vector<std::string>(5, "bayes"), 1);
        const Accuracy accuracy = measureAccuracy(setup, 20, 1);
        QCOMPARE(measureAccuracy(setup, 20, 2).rounds[1].agent.hits, accuracy.rounds[1].agent.hits);
        QCOMPARE(accuracy.rounds[1].agent.hits, accuracy.rounds[1].bayes.hits);
        QVERIFY(accuracy.anyBest.tries > 100 && accuracy.anyBest.hits == accuracy.anyBest.tries);
    }

    void theArenaSeatsAndScoresByRole()
    {
        const GameEntry& entry = catalog().find("bang");
        ArenaPlan plan{Setup::parse(entry, {}, {"bayes", "random", "random", "random"}, 1), 40, 2};
        const ArenaResult rotated = runArena(plan);
        QCOMPARE(rotated.roles[0].wins() + rotated.roles[2].wins() + rotated.roles[3].wins(), 40U);
        QCOMPARE(rotated.roles[1].games(), 0U);
        QCOMPARE(rotated.agentRoles[0][2].games(), 20U);

        plan.setup.seats[0] = entry.agent("random");
        plan.byRole = {entry.agent("bayes"), std::nullopt, std::nullopt, std::nullopt};
        const ArenaResult cast = runArena(plan);
        plan.byRole = {entry.agent("random"), std::nullopt, entry.agent("bayes"),
                       entry.agent("bayes")};
        QVERIFY(cast.roles[0].wins() > runArena(plan).roles[0].wins() + 15);
    }
};

QTEST_APPLESS_MAIN(BangTest)
#include "bang_test.moc"
