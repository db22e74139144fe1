#include "ai/trace/kinds/read_traces.h"
#include "core/match/forward_model.h"
#include "core/match/game_file.h"
#include "core/match/protocol.h"
#include "tests/app/program_runner.h"
#include "tests/support/agent_kit.h"

#include <set>

using namespace glasstable;
using namespace glasstable::test;

/// Agents in other programs, from the command line.
class ProgramTest : public QObject {
    Q_OBJECT

    AgentKit m_kit;
    std::string m_middle;

private Q_SLOTS:
    void initTestCase()
    {
        qputenv("XDG_DATA_HOME", m_kit.path("data").c_str());
        m_middle = m_kit.write("middle.json",
                               caseOf(triadPosition("", triadMiddle), Observers::all()).dump());
    }

    void theStarterKitNeverOverwritesWork()
    {
        const std::string folder = m_kit.path("new kit");
        QCOMPARE(run("starter \"" + asQString(folder) + "\" --json").json()["files"].size(), 8U);
        m_kit.write("new kit/my_agent.py", "mine");
        VERIFY_CONTAINS(run("starter \"" + asQString(folder) + "\"").err,
                        "my_agent.py: This file already exists");
        QCOMPARE(readTextFile(folder + "/my_agent.py"), "mine");
    }

    void theExamplesPlayTheirGamesToTheEnd_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<std::string>("agent");
        QTest::newRow("greedy") << "kartu100" << m_kit.python("greedy.py");
        QTest::newRow("genetic") << "capsa" << m_kit.python("genetic.py");
        QTest::newRow("alphabeta") << "triad" << m_kit.python("alphabeta.py");
        for (const GameEntry& entry : catalog().games) {
            const QString id = asQString(entry.info().id);
            QTest::addRow("first %s", qPrintable(id)) << id << m_kit.python("my_agent.py");
            QTest::addRow("C++ %s", qPrintable(id))
                << id << "exec:" + qEnvironmentVariable("STARTER_AGENT").toStdString();
        }
    }

    void theExamplesPlayTheirGamesToTheEnd()
    {
        QFETCH(QString, game);
        QFETCH(std::string, agent);
        std::vector<std::string> seats = catalog().find(game.toStdString()).defaultSeats;
        seats.front() = agent;
        const std::string file = m_kit.path("game.glasstable");
        QFile::remove(asQString(file));
        const Run played =
            runWith("play " + game.toStdString() + " --seed 5 --json --out " + file, seats);
        QCOMPARE(played.err, "");
        QVERIFY(played.json()["scores"].is_array());

        const Timeline kept = fromGameFile(readTextFile(file), file, catalog());
        QCOMPARE(toGameFile(kept), readTextFile(file));
        int recalled = 0;
        for (NodeId id = 1; id < kept.size(); ++id) {
            if (kept[id].mover != 0 || kept[id].chooser.forced)
                continue;
            const Decision decision = recallDecision(kept[id].move, kept[id].chooser.exchange,
                                                     kept.observation(id - 1, 0));
            QCOMPARE(decision.traces.size(), 1U);
            QCOMPARE(decision.digest(), kept[id].chooser.digest);
            ++recalled;
        }
        QVERIFY(recalled > 0);
    }

    void theAlphaBetaExampleIsTheBuiltInOneNodeForNode()
    {
        const std::string opening = m_kit.write(
            "opening.json", caseOf(triadGame({"same=true"}, {}, 2), Observers::all()).dump());
        const std::string hidden = m_kit.write(
            "hidden.json",
            caseOf(triadPosition("'open': false", triadMiddle), Observers::all()).dump());
        for (const std::string& file : {opening, m_middle, hidden}) {
            const auto treeOf = [&](const std::string& agent) {
                return runWith("decide " + file + " --trace --json", {agent}).json()["traces"][0];
            };
            const Json own = treeOf(m_kit.python("alphabeta.py"));
            const Json builtIn = treeOf("alphabeta");
            QVERIFY(own["nodes"].size() > 500);
            QVERIFY(own["nodes"] == builtIn["nodes"]
                    && own["visited_by_depth"] == builtIn["visited_by_depth"]);
        }
        const std::string deeper = m_kit.planted("DEPTH = 3", "DEPTH = 4");
        QVERIFY(
            runWith("decide " + m_middle + " --trace --json", {deeper}).json()["traces"][0]["nodes"]
            == runWith("decide " + m_middle + " --trace --json", {"alphabeta:depth=4"})
                   .json()["traces"][0]["nodes"]);
    }

    void compareFindsTheFirstDifference_data()
    {
        QTest::addColumn<QString>("sound");
        QTest::addColumn<QString>("faulty");
        QTest::addColumn<QString>("fault");
        QTest::addColumn<int>("depth");
        const auto row = [](const char* sound, const char* faulty, const char* fault, int depth) {
            QTest::newRow(faulty) << sound << faulty << fault << depth;
        };
        row("DEPTH = 3", "DEPTH = 4", "depth", 0);
        row("if beta <= alpha", "if beta < alpha", "missed-cut", 2);
        row("if beta <= alpha", "if beta <= alpha and not is_max", "missed-cut", 2);
        row("if beta <= alpha", "if beta <= alpha + 2", "wrong-cut", 2);
        row("if beta <= alpha", "if beta >= alpha", "wrong-cut", 2);
        row("depth == DEPTH or", "depth == DEPTH - 1 or", "depth", 2);
        row("depth == DEPTH or", "depth > DEPTH or", "depth", 3);
        row("state.actor == self.seat", "state.actor != self.seat", "swapped", 0);
        row("cards[self.seat] - cards[1 - self.seat]", "cards[1 - self.seat] - cards[self.seat]",
            "evaluation", 3);
        row("depth + 1, alpha, beta)", "depth + 1, -math.inf, math.inf)", "bounds-not-passed", 3);
        row("depth + 1, alpha, beta)", "depth + 1, alpha, math.inf)", "bounds-not-passed", 2);
        row("cards[self.seat] - cards[1 - self.seat]", "cards[self.seat]", "evaluation", 3);
        row("enumerate(state.moves,", "enumerate(state.moves[::-1],", "move-order", 1);
        row("return self.tree.leave(best)", "return self.tree.leave(best + 1)", "wrong-value", 2);
    }

    void compareFindsTheFirstDifference()
    {
        QFETCH(QString, sound);
        QFETCH(QString, faulty);
        QFETCH(QString, fault);
        QFETCH(int, depth);
        const Run compared =
            runWith("compare " + m_middle + " --json", {m_kit.planted(sound, faulty), "alphabeta"});
        QCOMPARE(compared.err, "");
        QCOMPARE(compared.status, 1);
        QCOMPARE(compared.json()["fault"].get<std::string>(), fault.toStdString());
        QCOMPARE(std::ssize(compared.json()["path"]), depth);
    }

    void aLargeNumberMayStandForInfinity()
    {
        const std::string finite = m_kit.planted("-math.inf, math.inf", "-9999, 9999");
        VERIFY_CONTAINS(runWith("compare " + m_middle, {finite, "alphabeta"}).out,
                        "Their traces agree.");
    }

    void aFailHardSearchIsNoFault()
    {
        const std::string failHard = m_kit.planted("best = -math.inf if is_max else math.inf",
                                                   "best = alpha if is_max else beta");
        const Run compared = runWith("compare " + m_middle, {failHard, "alphabeta"});
        VERIFY_CONTAINS(compared.out, "Their traces agree.");
        QCOMPARE(compared.status, 0);
    }

    void eachFailureIsNamedAndSaved_data()
    {
        QTest::addColumn<std::string>("agent");
        QTest::addColumn<QString>("error");
        QTest::addColumn<QString>("words");
        const auto row = [](const std::string& agent, const char* error, const char* words) {
            QTest::newRow(words) << agent << error << words;
        };
        const std::string idler = m_kit.write("idler.sh", "while :; do sleep 1; done\n");
        row("exec:" + m_kit.path("nothing"), "missing", "cannot run");
        row("exec:" + idler, "missing", "ermission");
        row(m_kit.deciding("a.py", "1 / 0"), "crashed", "ZeroDivisionError");
        row("exec:kill -SEGV $$", "crashed", "Segmentation fault");
        row("exec:true", "crashed", "without an answer");
        row("exec:python3 " + m_kit.write("idle.py", "import glasstable\n"), "crashed",
            "run(decide)");
        row("exec:python3 -I -S " + m_kit.write("away/lost.py", "import glasstable\n"), "crashed",
            "glasstable-cli starter");
        row("exec:read -r request; sh " + idler, "timeout", "no answer within");
        row("exec:sed s/.*/x/", "unflushed", "Flush after each line");
        row("exec:printf {}; sh " + idler, "unflushed", "line's end");
        row("exec:echo hello; sh " + idler, "nonsense", "not a JSON object");
        row("exec:echo '{}'; cat", "nonsense", "is missing");
        row("exec:printf '{\\377\\n'; cat", "nonsense", "not valid JSON");
        row(m_kit.deciding("b.py", "return None"), "nonsense", "None in Python");
        row(m_kit.deciding("e.py", "return 5"), "nonsense", "text in quotes");
        row(m_kit.deciding("c.py", "return '7A17@1'"), "illegal", "not a legal move");
        row(m_kit.deciding("d.py", "return 'resign'"), "illegal", "resign");
        row("exec:cat /dev/zero", "flood", "a line of more than");
        row("exec:yes >&2", "flood", "during one move");
        row("exec:sh "
                + m_kit.write("asks.sh",
                              "yes '{\"type\": \"ask\", \"id\": 1, \"op\": \"sample\"}'"),
            "flood", "does not read");
        row("exec:sh " + idler + " & exit", "left-children", "still ran");
        row("exec:setsid sh " + idler + " & exit", "left-children", "They were stopped");
    }

    void eachFailureIsNamedAndSaved()
    {
        QFETCH(std::string, agent);
        QFETCH(QString, error);
        QFETCH(QString, words);
        Json expecting = Json::parse(readTextFile(m_middle));
        expecting["expect"]["move"] = "7A17@2";
        const bool waits = error == "timeout" || error == "unflushed";
        const Run checked = runWith("check " + m_kit.write("expecting.json", expecting.dump())
                                        + " --json --trace" + (waits ? " --time-limit 700" : ""),
                                    {agent});
        QCOMPARE(checked.status, 1);
        const std::string fault = checked.json()["fault"];
        VERIFY_CONTAINS(fault, words);
        QCOMPARE(checked.json()["error"].get<std::string>(), error.toStdString());
        const std::string saved = fault.substr(fault.rfind(": ") + 2);
        QCOMPARE(run("request " + asQString(saved)).out, run("request " + asQString(m_middle)).out);
        QCOMPARE(processesNaming(m_kit.path("")), 0);
    }

    void aFailureForfeitsThatGameOnly()
    {
        const std::string flaky =
            m_kit.deciding("flaky.py", "assert request.seat_seed % 4; return request.moves[0]");
        const std::string steady = m_kit.deciding("steady.py", "return request.moves[0]");
        for (const std::string game : {"triad", "bang --players 4"}) {
            const std::string command = "arena " + game + " --games 24 --seed 1 --json --jobs ";
            const Run ran = runWith(command + "2", {flaky, "random"});
            const Json own = ran.json()["agents"][0];
            QCOMPARE(ran.status, 0);
            QVERIFY(own["forfeits"] > 0 && own["forfeits"] < 12
                    && own["forfeits"] <= own["losses"]);
            QCOMPARE(ran.json()["agents"][1]["forfeits"].get<int>(), 0);
            VERIFY_CONTAINS(ran.err, "AssertionError");
            QCOMPARE(runWith(command + "1", {flaky, "random"}).json()["agents"].dump(),
                     ran.json()["agents"].dump());
            const int steadyWins =
                runWith(command + "2", {steady, "random"}).json()["agents"][0]["wins"];
            QVERIFY(own["wins"] <= steadyWins
                    && own["wins"] >= steadyWins - own["forfeits"].get<int>());
            QCOMPARE(
                run("merge - --json", runWith(command + "2 --shard 1/1", {flaky, "random"}).out)
                    .json()["agents"]
                    .dump(),
                ran.json()["agents"].dump());
        }
    }

    void aRequestDoesNotDependOnThoseBeforeIt()
    {
        for (const GameEntry& entry : catalog().games) {
            Timeline game = newGame(entry.info().id, {}, {}, 3);
            Rng rng(1);
            playRandomly(game, 8, rng);
            RequestWriter writer;
            // Onward in one seat, then rewinding and changing seats.
            for (NodeId ask = 0; ask < 40; ++ask) {
                const bool isOnward = ask < game.size();
                const Observation observation =
                    game.observation(isOnward ? ask : static_cast<NodeId>(rng.below(game.size())),
                                     isOnward ? 0 : static_cast<Seat>(rng.below(2)));
                QCOMPARE(writer.line(observation, 7, 50, true),
                         messageLine(requestOf(observation, 7, 50, true)));
            }
        }
    }

    /// Two games that differ only in what a seat cannot see give it the same messages.
    void noMessageHoldsASecret()
    {
        const auto messagesOf = [](const Timeline& game) {
            const Observation observation =
                game.observation(game.current(), game.state().actor().value());
            ForwardModel model(observation);
            std::string all = requestOf(observation).dump() + caseOf(observation).dump();
            for (const Json& ask :
                 {Json{{"id", 1}, {"op", "sample"}}, Json{{"id", 1},
                                                          {"op", "apply"},
                                                          {"state", 0},
                                                          {"move", observation.moves.front()}}})
                all += model.reply(JsonField(ask)).dump();
            return all;
        };
        constexpr Seed seed = 9'876'543'210'123;
        for (const GameEntry& entry : catalog().games) {
            const std::string& id = entry.info().id;
            std::vector<std::string> rules;
            if (id == "triad" || id == "bang")
                rules = {id == "triad" ? "open=false" : "role=renegade"};
            Timeline game = newGame(id, rules, {}, seed);
            Rng rng(1);
            playRandomly(game, 3, rng);
            QVERIFY(messagesOf(game).find(std::to_string(seed)) == std::string::npos);
            QVERIFY(messagesOf(game).find("\"role\":\"renegade\",\"character\":\"random\"")
                    == std::string::npos);

            const Observation known =
                game.observation(game.current(), game.state().actor().value());
            // A position has no past, so the events are checked here. The conformance suite
            // checks that an event, as a seat sees it, holds no secret.
            Json seen = Json::array();
            for (const NodeId node : game.pathTo(game.current())) {
                for (const EventPtr& event : game[node].events())
                    seen.push_back(event->seenBy(Observers::of(known.seat))->toJson());
            }
            QVERIFY(!seen.empty());
            QCOMPARE(requestOf(known)["events"].dump(), seen.dump());
            QCOMPARE(caseOf(known)["events"].dump(), seen.dump());

            std::set<std::string> messages;
            for (int world = 0; world < 5; ++world) {
                Setup setup = game.setup();
                setup.position = std::make_shared<const Json>(
                    known.view->sample(rng)->view(Observers::all())->toJson());
                messages.insert(messagesOf(Timeline(setup)));
            }
            QCOMPARE(messages.size(), 1U);
        }
    }

    void theForwardModelAnswersABadQuestionAndLimitsItsStates()
    {
        const Timeline game = triadPosition("", triadMiddle);
        const Observation observation = game.observation(0, 1);
        ForwardModel model(observation);
        const auto ask = [&model](Json fields) {
            fields["id"] = 1;
            return model.reply(JsonField(fields));
        };
        VERIFY_CONTAINS(ask({{"op", "apply"}, {"state", 0}}).dump(), "ask for a sample");
        VERIFY_CONTAINS(ask({{"op", "smaple"}}).dump(), "Did you mean");
        QCOMPARE(
            ask({{"op", "position"}, {"position", observation.view->toJson()}})["moves"].dump(),
            Json(observation.moves).dump());
        VERIFY_CONTAINS(ask({{"op", "apply"}, {"state", 0}, {"move", "7A17@1"}}).dump(),
                        "not a legal move");
        QCOMPARE(ask({{"op", "moves"}, {"state", 0}})["actor"].get<int>(), 1);
        for (std::size_t state = 1; state < ForwardModel::maxStates; ++state)
            ask({{"op", "sample"}});
        VERIFY_CONTAINS(ask({{"op", "sample"}}).dump(), "at most 100,000 states");
    }

    void aSavedRequestReplaysToTheAgentAlone()
    {
        const std::string request =
            m_kit.write("request.json", run("request " + asQString(m_middle)).out);
        QProcess debugger;
        debugger.setProcessChannelMode(QProcess::MergedChannels);
        debugger.start("python3",
                       {"-m", "pdb", asQString(m_kit.path("alphabeta.py")), asQString(request)});
        debugger.write("break decide\ncontinue\np 'seat', request.seat\ncontinue\nquit\n");
        debugger.closeWriteChannel();
        QVERIFY(debugger.waitForFinished(120'000));
        const QString said = debugger.readAll();
        VERIFY_CONTAINS(said, "('seat', 1)");
        const Timeline game = triadPosition("", triadMiddle);
        VERIFY_CONTAINS(
            said,
            "Plays " + asQString(game.setup().game().describe(decide(game, "alphabeta").move)));
    }

    void aStrayPrintGoesToStandardErrorAndItsTextIsTamed()
    {
        const std::string chatty = m_kit.deciding(
            "chatty.py",
            "print('thinking\\x1b[2J'); return Answer(request.moves[0], say='%1 <b>\\x07')");
        const Run decided = runWith("decide " + m_middle, {chatty});
        QCOMPARE(decided.err, "thinking?[2J\n");
        VERIFY_CONTAINS(decided.out, "“%1 <b>?”");
        QCOMPARE(printable("é\xff\xc2\x9b\xed\xa0\x80\r\n", 99), "é??????\n");
    }

    void noFileStartsAProgram()
    {
        const std::string marker = m_kit.path("started");
        Timeline game = triadGame({}, {"exec:touch " + marker, "random"}, 1);
        game.play(game.state().legalMoves().front(), {game.setup().seats[0]});
        const QString file = asQString(m_kit.write("trap.glasstable", toGameFile(game)));
        QCOMPARE(run("replay " + file).status, 0);
        QCOMPARE(run("review " + file).status, 0);
        VERIFY_CONTAINS(run("export " + file + " --format csv --out -").err,
                        "runs only if you approve it");
        Json lesson = Json::parse(readTextFile(sourcePath("tests/samples/lesson-v1.json")));
        lesson["scenes"]["cards"]["agent"] = "exec:touch " + marker;
        VERIFY_CONTAINS(run("lesson -", lesson.dump()).err, "runs only if you approve it");
        QVERIFY(!QFile::exists(asQString(marker)));
    }

    void aGameKeepsOnlySoMuchOfItsProgramsTraces()
    {
        Timeline game = triadGame({}, {}, 1);
        const auto large = std::make_shared<const Exchange>(
            Exchange{.traces = '"' + std::string(7U << 20U, 'x') + '"'});
        for (int move = 0; move < 9; ++move)
            game.play(game.state().legalMoves().front(),
                      {triadEntry().agent("exec:x"), {}, false, large});
        QVERIFY(!game[7].chooser.exchange && game[8].chooser.exchange && game[9].chooser.exchange);
    }

    void theStoredSampleOpensWithItsTraces()
    {
        const Run exported =
            run("export " + asQString(sourcePath("tests/samples/program-v1.glasstable"))
                + " --move 2 --format csv --out -");
        VERIFY_CONTAINS(exported.out, "Solution");
    }
};

QTEST_GUILESS_MAIN(ProgramTest)
#include "program_test.moc"
