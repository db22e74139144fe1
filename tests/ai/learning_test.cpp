#include "ai/evaluation/arena.h"
#include "ai/learning/game_environment.h"
#include "ai/learning/parameters.h"
#include "ai/learning/training.h"
#include "ai/trace/kinds/read_traces.h"
#include "ai/trace/table/table_trace.h"
#include "core/match/game_file.h"
#include "core/match/named_files.h"
#include "tests/support/helpers.h"

#include <QTemporaryDir>

#include <nlohmann/json.hpp>

using namespace glasstable;
using namespace glasstable::test;

namespace {

TrainingPlan gamePlan(const std::string& game, const std::string& opponent, int games,
                      int players = 2, const std::vector<std::string>& rules = {})
{
    const Setup setup = Setup::parse(catalog().find(game), rules, {opponent}, 0);
    return {trainingSetup(*setup.entry, setup.rules, setup.seats[0].value(), players),
            defaultGameParameters(), games, 1};
}

TrainingPlan gridPlan(std::size_t example, Seed seed = 1)
{
    const GridExample& grid = gridExamples().at(example);
    return {grid.world(), grid.parameters, grid.episodes, seed};
}

/// A short run in the 4 × 3 world, with a learning rate of 0.1.
TrainingPlan constantRatePlan()
{
    return {gridExamples()[0].world(), {0.1, 1, 0.2}, 2000, 1};
}

double bestValueAt(const LearningTrace& trace, int cell)
{
    double best = -1e9;
    for (int direction = 0; direction < 4; ++direction)
        best = std::max(best, trace.values[cell * 4 + direction].value());
    return best;
}

std::string samplePolicy()
{
    return readTextFile(sourcePath("tests/samples/policy-v1.json"));
}

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void updatesMatchAWorkedExample()
    {
        // With one step between S and the exit, the reward travels back one cell in each episode.
        const auto trace = train({GridWorld::parse("S . +1", 0, 0), {0.5, 0.9, 0}, 3, 1}).trace;
        std::vector<double> learned;
        for (const LearningTrace::Update& update : trace->updates) {
            if (update.numbers.error != 0)
                learned.push_back(update.numbers.newValue);
        }
        const std::vector<double> expected{0.5, 0.225, 0.75, 0.45, 0.875};
        QCOMPARE(learned.size(), expected.size());
        for (std::size_t index = 0; index < expected.size(); ++index)
            QCOMPARE(learned[index], expected[index]);
    }

    void everyRecordedUpdateAgreesWithItsNumbersAndItsPicture()
    {
        const auto trace = train(constantRatePlan()).trace;
        QCOMPARE(trace->updates.back().episode, trace->episodes);
        for (int step = 0; step < trace->lastStep(); step += 2) {
            const LearningTrace::Update& update = *trace->updateAt(step);
            double best = update.next.actions.empty() ? 0 : -1e9;
            for (const LearningTrace::Action& action : update.next.actions)
                best = std::max(best, action.value);
            const double old = update.taken().value;
            const double expected = old + 0.1 * (update.numbers.reward + best - old);
            QVERIFY(std::abs(update.numbers.newValue - expected) < 1e-12);
            const int slot = update.state.cell.value() * 4 + update.action;
            QVERIFY(std::abs(trace->valuesAt(step)[slot].value_or(0) - old) < 1e-7);
            QVERIFY(std::abs(trace->valuesAt(step + 1)[slot].value() - expected) < 1e-7);
        }
    }

    void theCliffWalkLearnsThePathAlongTheEdgeAndFallsWhileExploring()
    {
        const auto trace = train(gridPlan(1)).trace;
        QCOMPARE(trace->curve.back().score, -13.0);
        QVERIFY(trace->curve.back().trainingScore < -13);
        QVERIFY(std::abs(bestValueAt(*trace, 36) + 13) < 0.01);
    }

    void theValuesApproachThoseOfValueIteration()
    {
        const GridWorld world = gridExamples()[0].world();
        std::vector<double> exact(world.cells.size());
        const auto after = [&](int cell, int direction) {
            const int next = world.neighbour(cell, direction % 4);
            return world.isTerminal(next) ? world.cells[next].reward : exact[next] - 0.04;
        };
        const std::array open{0, 1, 2, 4, 6, 8, 9, 10, 11};
        for (int sweep = 0; sweep < 200; ++sweep) {
            for (const int cell : open) {
                double best = -1e9;
                for (int way = 0; way < 4; ++way)
                    best = std::max(best, 0.8 * after(cell, way) + 0.1 * after(cell, way + 1)
                                              + 0.1 * after(cell, way + 3));
                exact[cell] = best;
            }
        }
        const auto trace = train({world, {0.005, 1, 0.6}, 30'000, 1}).trace;
        for (const int cell : open)
            QVERIFY2(std::abs(bestValueAt(*trace, cell) - exact[cell]) < 0.06,
                     world.nameOf(cell).c_str());
    }

    void theFourByThreeExampleReachesTheBooksPolicy()
    {
        const GridExample& example = gridExamples()[0];
        for (Seed seed = 1; seed <= 5; ++seed) {
            const auto trace =
                train({example.world(), example.parameters, example.episodes, seed}).trace;
            std::string policy;
            for (const std::ptrdiff_t cell : {0, 1, 2, 4, 6, 8, 9, 10, 11}) {
                const auto first = trace->values.begin() + 4 * cell;
                policy += "URDL"[std::max_element(first, first + 4) - first];
            }
            QCOMPARE(policy, std::string("RRRUUULLL"));
        }
    }

    void aDecayingRateFallsToAHundredth()
    {
        const auto trace = train({GridWorld::parse("S +1", 0, 0), {0.5, 1, 0, true}, 20, 1}).trace;
        for (const auto& [episode, rate] : {std::pair(1, 0.5), {3, 0.405}, {20, 0.005}}) {
            const auto update =
                std::ranges::find(trace->updates, episode, &LearningTrace::Update::episode);
            QCOMPARE(update->numbers.learningRate, rate);
        }
    }

    void aBadGridOrParameterIsRefused()
    {
        for (const auto& [text, complaint] : {std::pair("S . / . . +1", "Row 2"),
                                              {". +1", "exactly one"},
                                              {"S # G", "reached"},
                                              {"S C G", "reached"},
                                              {"S nan", "not a cell"},
                                              {"S 1e9", "not a cell"},
                                              {"", "1 to 12 rows"}})
            VERIFY_CONTAINS(refusalOf([typed = text] { GridWorld::parse(typed, 0, 0); }),
                            complaint);
        VERIFY_CONTAINS(refusalOf([] { GridWorld::parse("S G", 0, 2); }), "slipping");
        TrainingPlan plan = constantRatePlan();
        plan.parameters.discount = 1.5;
        VERIFY_CONTAINS(refusalOf([&] { train(plan); }), "The discount");
        VERIFY_CONTAINS(refusalOf([] { train(gamePlan("triad", "random", 1)); }), "no features");
    }

    void aTrainedPolicyBeatsItsOpponentInTheArena()
    {
        writeFileSafely(path(), train(gamePlan("tictactoe", "random", 4000)).policy->toFile());
        const Setup setup = Setup::parse(catalog().find("tictactoe"), {}, {agent(), "random"}, 2);
        QVERIFY(runArena({setup, 400}).agents[0].score() > 0.75);
    }

    void aRunIsRepeatableAndCanBeStopped()
    {
        TrainingPlan plan = gamePlan("kartu100", "saver", 40, 3, {"preset=paper"});
        plan.parameters.decays = false;
        QCOMPARE(train(plan).policy->toFile(), train(plan).policy->toFile());

        std::stop_source stop;
        const TrainingResult part = train(plan, stop.get_token(), [&](const auto& trace) {
            if (trace->episodes == 5)
                stop.request_stop();
        });
        TrainingPlan shorter = plan;
        shorter.episodes = 5;
        QCOMPARE(part.policy->toFile(), train(shorter).policy->toFile());
        const Policy read =
            Policy::fromFile(part.policy->toFile(), "p", catalog().find("kartu100"));
        QCOMPARE(read.digest(), part.policy->digest());
    }

    void aTrainingGameIsTheGameThatATimelinePlays()
    {
        Setup setup = std::get<Setup>(gamePlan("kartu100", "random", 1, 3).world);
        GameEnvironment environment(setup, {});
        for (setup.seed = 1; setup.seed <= 10; ++setup.seed) {
            environment.prepare({0, setup.seed});
            environment.start();
            Timeline game(setup);
            while (const auto seat = game.state().actor()) {
                const Observation seen = game.observation(game.current(), *seat);
                if (*seat != 0) {
                    game.play(takeTurn(setup.seats[*seat], seen, {}).decision.move, {});
                    continue;
                }
                QCOMPARE(environment.stateName().english(),
                         learningOf(*setup.entry).describe(*seen.view).english());
                environment.take(0);
                game.play(seen.moves.front(), {});
            }
            QVERIFY(environment.actions().empty());
        }
    }

    void kartuFeaturesAreTheNewTotalAndTheRanksKept()
    {
        const Timeline game =
            position("kartu100", "", "'total': 80, 'hand': ['9H', 'KS', '5C', 'JD']");
        const Learning& learning = *game.setup().entry->learning;
        const ViewPtr view = game.observation(0, game.state().actor().value()).view;
        QCOMPARE(learning.features(*view, "9H"), "89 5JK");
        QCOMPARE(learning.features(*view, "KS"), "100 59J");
        QCOMPARE(learning.picture(game.setup().rules).slotsOf("89 5KK"), (std::vector{29, 37}));
    }

    void aDecisionShowsEveryMovesValue()
    {
        writeFileSafely(path(), samplePolicy());
        const Decision decision = decide(newGame("tictactoe", {}, {}, 1), agent());
        QCOMPARE(decision.move, "5");
        const auto& rows = traceOf<TableTrace>(decision).rows;
        QCOMPARE(rows.size(), 9U);
        QCOMPARE(rows[1].score.value, 0.25);
        QCOMPARE(rows[8].move.notation, "2");
        VERIFY_CONTAINS(rows[2].remark, "Never tried");
        QVERIFY(std::ranges::count(filesNamedBy({}, {agent() + ",digest=1"}),
                                   std::filesystem::path(path()))
                > 0);
    }

    void aBadPolicyIsRefused()
    {
        const auto refusalFor = [this](const QString& text, const char* game = "tictactoe") {
            writeFileSafely(path(), text.toStdString());
            return refusalOf([&] { catalog().find(game).agent(agent()); });
        };
        const QString sound = asQString(samplePolicy());
        VERIFY_CONTAINS(refusalFor(sound.left(sound.size() - 20)), "cut short");
        VERIFY_CONTAINS(refusalFor(QString(sound).replace("0.25", "\"x\"")), "values[2][1]");
        VERIFY_CONTAINS(refusalFor(QString(sound).replace("0.25", "1e300")), "A Q-value");
        VERIFY_CONTAINS(refusalFor(QString(sound).replace(".X.......", "X........")), "twice");
        VERIFY_CONTAINS(refusalFor(QString(sound).replace("n\": 1", "n\": 2")), "newer");
        VERIFY_CONTAINS(refusalFor(sound, "kartu100"), "for the game \"tictactoe\"");
        VERIFY_CONTAINS(refusalFor(sound + QString(17 << 20, ' ')), "16 MiB");
        const GameEntry& entry = catalog().find("kartu100");
        VERIFY_CONTAINS(refusalOf([&] { entry.agent("learned"); }), "file=");
        VERIFY_CONTAINS(refusalOf([&] { entry.agent("learned:file=."); }), "ordinary file");

        writeFileSafely(path(), train(gamePlan("kartu100", "random", 1)).policy->toFile());
        VERIFY_CONTAINS(refusalOf([&] {
                            newGame("kartu100", {"decks=2"}, {agent(), "random"}, 1);
                        }),
                        "decks=1, but this game has decks=2");
        VERIFY_CONTAINS(refusalOf([&] {
                            newGame("kartu100", {}, {agent(), "saver", "saver"}, 1);
                        }),
                        "2 players");
    }

    void aSavedGameOutlivesItsPolicy()
    {
        writeFileSafely(path(), samplePolicy());
        Timeline game = newGame("tictactoe", {}, {agent(), "random"}, 1);
        playAgents(game, {.tracing = true});
        const std::string saved = toGameFile(game);
        const auto firstDecision = [&] {
            const Timeline opened = fromGameFile(saved, "game", catalog());
            return takeTurn(opened[1].chooser.agent, opened.observation(0, 0), {.tracing = true});
        };
        QCOMPARE(firstDecision().chooser.digest, game[1].chooser.digest);

        writeFileSafely(path(), asQString(samplePolicy()).replace("0.25", "0.75").toStdString());
        VERIFY_CONTAINS(refusalOf(firstDecision), "has changed");
        std::filesystem::remove(path());
        VERIFY_CONTAINS(refusalOf(firstDecision), "my, policy.json. The file cannot be read");
        QCOMPARE(toGameFile(fromGameFile(saved, "game", catalog())), saved);
    }

    void aTraceIsReadComparedAndExported()
    {
        const auto trace = train(constantRatePlan()).trace;
        const Timeline game = newGame("tictactoe", {}, {}, 1);
        const auto read = [&](const Json& object) {
            const Json list = Json::array({object});
            return readTraces(JsonField(list), game.observation(0, 0)).front();
        };
        Json json = trace->toJson();
        QVERIFY(!trace->differenceFrom(dynamic_cast<const LearningTrace&>(*read(json))));
        json["updates"][3]["new_q"] = 7;
        const auto difference =
            trace->differenceFrom(dynamic_cast<const LearningTrace&>(*read(json)));
        QCOMPARE(difference.value().places[0].step.value(), 7);
        json["updates"][3]["changes"][0]["slot"] = 48;
        VERIFY_CONTAINS(refusalOf([&] { read(json); }), "slot");

        QCOMPARE(trace->table(2, false).rows.size(), 2U);
        QVERIFY(trace->table(2, false).rows.back().back().isEmpty());
        QCOMPARE(trace->table(1, false).rows.back().back().english(), "-0.004");
        QVERIFY(trace->table(1, true).rows.back().back().isEmpty());
    }

private:
    std::string path() const { return m_folder.filePath("my, policy.json").toStdString(); }
    std::string agent() const { return "learned:file=" + path(); }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(LearningTest)
#include "learning_test.moc"
