#include "ai/trace/kinds/read_traces.h"
#include "core/match/game_file.h"
#include "tests/support/agent_kit.h"
#include "tests/ui/clipping.h"
#include "ui/inspectors/step_bar.h"
#include "ui/match/trace_view.h"
#include "ui/study/debug/program_panel.h"

#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>

using namespace glasstable;
using namespace glasstable::test;

/// Waits for a result from a worker thread.
#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, WindowDriver::patience)

namespace {

/// Starts a game with no time limit, so that a busy machine cannot make a test fail.
void startWith(const WindowDriver& app, Setup setup, const std::vector<std::string>& seats,
               ui::Mode mode = ui::Mode::Inspect)
{
    for (Seat seat = 0; seat < std::ssize(seats); ++seat)
        setup.seats[seat] = setup.entry->player(seats[seat]);
    setup.approvePrograms();
    app.window().startGame(Timeline(setup), mode);
    app.match().liftTimeLimit(true);
}

QString boxText(const WindowDriver& app, const QString& name)
{
    const auto* box = app.find<QPlainTextEdit>(name);
    return box ? box->toPlainText() : QString();
}

void type(QWidget* field, const QString& text)
{
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
}

void clickRow(QListWidget* list, int row)
{
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualItemRect(list->item(row)).center());
}

} // namespace

/// Agents of one's own in the window, and the tools that find their faults.
class DebugTest : public QObject {
    Q_OBJECT

    AgentKit m_kit;

private Q_SLOTS:
    void aProgramIsAddedTestedAndSeated()
    {
        const WindowDriver app;
        app.trigger("newGame");
        app.click("chooseSeats");
        app.find("seat1")->findChild<QComboBox*>("player")->setCurrentText("Add an agent…");
        app.click("saveAgent");
        VERIFY_CONTAINS(app.text("probeVerdict"), "Give either a script");
        app.find<QLineEdit>("command")->setText(app.path("my work/agnet.py"));
        app.click("saveAgent");
        VERIFY_CONTAINS(app.text("probeVerdict"), "There is no file");
        app.find<QLineEdit>("command")->setText("no-such-agent");
        app.click("probe");
        AWAIT(app.text("probeVerdict").startsWith("The agent is missing."));
        VERIFY_CONTAINS(boxText(app, "probeErrors"), "not found");
        app.find<QLineEdit>("command")->setText(asQString(m_kit.path("my_agent.py")));
        checkNothingIsClipped(app);
        app.click("saveAgent");
        app.find<QLineEdit>("seed")->setText(QString::number(redStarts));
        app.click("start");
        app.match().liftTimeLimit(true);
        AWAIT(app.ply() == 1 && app.find("rows"));
        QCOMPARE(asQString(app.game().setup().seats[1]->title()), "my_agent");
    }

    void theGameWaitsForARestartOrAReplacement()
    {
        const WindowDriver app;
        const std::string agent = m_kit.deciding("wobbly.py", "print('<b>hm</b>'); return 1 / 0");
        startWith(app, triadGame({}, {}, redStarts).setup(), {"human", agent});
        AWAIT(app.text("troubleTitle") == "Red: The agent crashed.");
        VERIFY_CONTAINS(boxText(app, "troubleText"), "<b>hm</b>");
        QVERIFY(QFile::exists(app.text("troubleFootnote").section(": ", 1)));
        QCOMPARE(app.ply(), 0);
        checkNothingIsClipped(app);

        m_kit.deciding(
            "wobbly.py",
            "assert len(request.moves) == 45; return Answer(request.moves[0], say='<i>hi</i>')");
        app.click("runProgram");
        QVERIFY(app.awaitTurn());
        AWAIT(app.text("placeholder").contains("<i>hi</i>"));
        QCOMPARE(app.find<QLabel>("placeholder")->textFormat(), Qt::PlainText);
        app.playFirstCard();
        AWAIT(app.find("trouble"));
        app.click("replaceProgram");
        AWAIT(app.ply() == 3);
        QCOMPARE(app.game()[3].chooser.agent->type->name, "alphabeta");
    }

    void openingAFileAsksBeforeItRunsAnything()
    {
        WindowDriver app;
        const QString marker = app.path("started");
        const std::string agent =
            "exec:touch " + marker.toStdString() + "; python3 " + m_kit.path("alphabeta.py");
        startWith(app, triadPosition("", triadMiddle).setup(), {"human", agent});
        QVERIFY(app.awaitTurn());
        app.playFirstCard();
        app.match().setPaused(true);
        app.window().saveTo(app.path("game.glasstable"));
        QVERIFY(QFile::remove(marker));

        app.reopen();
        app.window().openFile(app.path("game.glasstable"));
        AWAIT(app.text("troubleTitle").contains("uses an external program"));
        QVERIFY(app.awaitTree().tree().size() > 500);
        VERIFY_CONTAINS(boxText(app, "troubleText"), "touch " + marker);
        app.click("inspectMode");
        app.trigger("compare");
        AWAIT(app.find("compareMoves") && app.find("referenceTraces"));
        app.click("back");
        QVERIFY(!QFile::exists(marker));
        app.match().liftTimeLimit(true);
        app.click("runProgram");
        AWAIT(app.ply() == 3);
        QVERIFY(QFile::exists(marker));
    }

    void aProgramsMessagesAreShownAndItIsAskedAgain()
    {
        const WindowDriver app;
        const std::string agent =
            m_kit.deciding("talker.py", "print('first'); return request.moves[0]");
        startWith(app, triadGame({}, {}, redStarts).setup(), {"human", agent});
        QVERIFY(app.awaitTurn());
        app.press(Qt::Key_F8);
        QCOMPARE(boxText(app, "errors"), "first");
        VERIFY_CONTAINS(boxText(app, "messages"), "→ {\"type\":\"decide\"");
        VERIFY_CONTAINS(boxText(app, "messages"), "← {\"id\":");
        checkNothingIsClipped(app);
        app.find<ui::ProgramPanel>()->saveRequest(app.path("request.json"));
        QCOMPARE(Json::parse(readTextFile(app.path("request.json").toStdString()))["moves"].size(),
                 45U);

        m_kit.deciding("talker.py", "print('second'); return request.moves[1]");
        app.click("askAgain");
        AWAIT(boxText(app, "errors") == "second");
        app.click("playTrial");
        QCOMPARE(app.game()[Timeline::root].children.size(), 2U);
    }

    void aProgramIsStartedAgainOnlyAfterAnEdit()
    {
        const WindowDriver app;
        const auto write = [this](const std::string& word) {
            return m_kit.deciding("edited.py", "decide.calls = getattr(decide, 'calls', 0) + 1; "
                                               "return Answer(request.moves[0], say=f'"
                                                   + word + " {decide.calls}')");
        };
        startWith(app, triadGame({}, {}, redStarts).setup(), {"human", write("old")});
        QStringList said;
        for (int ply = 1; ply <= 5; ply += 2) {
            AWAIT(app.ply() == ply);
            QVERIFY(app.awaitTurn());
            said << asQString(app.game()[app.game().current()].chooser.exchange->say);
            if (ply == 3)
                write("new");
            app.playFirstCard();
        }
        QCOMPARE(said.join(", "), "old 1, old 2, new 1");
    }

    void inPlayAProgramIsNeverSentThePersonsCardsNorShownItsOwn()
    {
        const WindowDriver app;
        const std::string seats = m_kit.path("seats.txt");
        const std::string agent =
            m_kit.deciding("spy.py", "print(request.seat, file=open('" + seats
                                         + "', 'a')); print('secret'); return request.moves[0]");
        startWith(app, triadGame({"open=false"}, {}, redStarts).setup(), {"human", agent},
                  ui::Mode::Play);
        QVERIFY(app.awaitTurn());
        app.playFirstCard();
        QVERIFY(app.awaitTurn());
        app.awaitTree();
        app.press(Qt::Key_F8);
        QVERIFY(!app.find("errors"));
        VERIFY_CONTAINS(app.text("notice"), "Switch to Inspect");
        QCOMPARE(readTextFile(seats), "1\n1\n");
        QVERIFY(!app.game().isPractice());
    }

    void fromAnArenaRunToTheNodeThatIsWrong()
    {
        const WindowDriver app;
        app.click("arena");
        app.find("seat0")->findChild<QComboBox*>("player")->setCurrentText("Greedy");
        app.find<QSpinBox>("arenaGames")->setValue(4);
        app.find<QLineEdit>("seed")->setText("1");
        app.click("runArena");
        AWAIT(!app.find("stopArena"));
        app.find<QTabBar>("arenaLists")->setCurrentIndex(1);
        app.click("findWorst");
        AWAIT(app.text("worstStatus").startsWith("4 of 4"));
        checkNothingIsClipped(app);
        clickRow(app.find<QListWidget>("worstDecisions"), 0);
        AWAIT(app.text("reviewVerdict").contains("Now it is a "));
        QCOMPARE(app.game()[app.game().current()].chooser.agent->type->name, "greedy");

        const std::string faulty = m_kit.planted("if beta <= alpha", "if beta <= alpha + 2");
        startWith(app, triadPosition("", triadMiddle).setup(), {"human", faulty});
        app.awaitTree();
        app.press(Qt::Key_D, Qt::ControlModifier);
        AWAIT(app.text("compareDifference").contains("The agent cuts after"));
        app.click("firstDifference");
        checkNothingIsClipped(app);
        const auto browserOf = [&app](const char* side) -> const ui::TreeBrowser& {
            return app.find(side)->findChild<ui::TreeInspector*>()->browser();
        };
        const ui::TreeBrowser& own = browserOf("ownTraces");
        const ui::TreeBrowser& reference = browserOf("referenceTraces");
        QCOMPARE(own.tree().pathTo(own.selected()), reference.tree().pathTo(reference.selected()));
        QVERIFY(own.tree()[own.selected()].prunedMoves
                > reference.tree()[reference.selected()].prunedMoves);
    }

    void theReviewLeadsFromMistakeToMistakeAndKeepsOneAsATest()
    {
        const WindowDriver app;
        Timeline game = triadGame({}, {"random", "random"}, 3);
        playAgents(game, {});
        game.goTo(Timeline::root);
        app.start(game);
        app.click("toggleReview");
        AWAIT(app.text("reviewStatus").startsWith("Mistakes"));
        checkNothingIsClipped(app);
        QVERIFY(app.find("chances"));
        app.press(Qt::Key_BracketRight);
        const int first = app.ply();
        VERIFY_CONTAINS(app.text("reviewVerdict"), "Now it is a ");
        app.click("nextMistake");
        QVERIFY(app.ply() > first);
        app.click("previousMistake");
        QCOMPARE(app.ply(), first);

        // The list gets a current item when it gets the focus, which may be before the search ends.
        const auto hasTickedMove = [&app] {
            const QListWidgetItem* item = app.find<QListWidget>("acceptableMoves")->currentItem();
            return item && item->checkState() == Qt::Checked;
        };
        const std::string file = app.path("tests.jsonl").toStdString();
        for (int kept = 1; kept <= 2; ++kept) {
            app.click("keepChoice");
            AWAIT(hasTickedMove());
            app.click("expectsMove");
            app.find<QLineEdit>("testsFile")->setText(asQString(file));
            app.click("keepTest");
            const std::vector<Case> cases = readCases(readTextFile(file), file, catalog());
            QCOMPARE(std::ssize(cases), kept);
            QCOMPARE(std::ranges::count(cases.back().expect.move.value(), game[first].move), 0);
            QCOMPARE(std::ranges::count(cases.back().expect.move.value(),
                                        decide(cases.back().timeline, "solver").move),
                     1);
        }
        // Unless the user asks for a move, a correct search of any depth passes the test.
        app.click("keepChoice");
        app.click("keepTest");
        const Case usual = readCases(readTextFile(file), file, catalog()).back();
        QVERIFY(usual.expect.passesAudit && !usual.expect.move && !usual.expect.value);

        writeFileSafely(file, "my notes");
        app.click("keepChoice");
        AWAIT(hasTickedMove());
        app.click("keepTest");
        VERIFY_CONTAINS(app.text("keepError"), "Expected JSON");
        QCOMPARE(readTextFile(file), "my notes");
    }

    void aBreakpointPausesARunningGame()
    {
        const WindowDriver app;
        app.window().startGame(triadGame({}, {"random", "solver"}, blueStarts));
        app.match().setPaused(true);
        app.trigger("toggleBreakpoints");
        app.choose("breakpointSeat", "Red");
        app.click("addBreakpoint");
        for (const int ply : {1, 3}) {
            app.match().setPaused(false);
            AWAIT(app.match().isPaused());
            QCOMPARE(app.ply(), ply);
        }
        VERIFY_CONTAINS(app.text("breakpointNews"), "Red is to move");
        app.click("removeBreakpoint");
        app.choose("breakpointSeat", "Any seat");
        app.choose("breakpointKind", "disagrees with");
        app.find("breakpointKind")
            ->parentWidget()
            ->findChild<QComboBox*>("player")
            ->setCurrentText("Solver");
        app.click("addBreakpoint");
        checkNothingIsClipped(app);
        app.match().setPaused(false);
        AWAIT(app.match().isPaused());
        QCOMPARE(app.game()[app.game().current()].mover, 0);
        VERIFY_CONTAINS(app.text("breakpointNews"), "Solver would choose");
    }

    void everyGamesPositionIsEditedCheckedAndPlayed_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("bad");
        QTest::addColumn<QString>("complaint");
        QTest::addColumn<QString>("good");
        QTest::addColumn<QString>("shown");
        QTest::newRow("triad") << "Triple Triad"
                               << "/hands/0"
                               << "AAAB"
                               << "Hands, Blue: "
                               << "AAAA 1111 ? ? ?"
                               << "\"AAAA\",\"1111\"";
        QTest::newRow("kartu") << "Kartu 100"
                               << "/total"
                               << "101"
                               << "Total: Expected a whole number"
                               << "47"
                               << "\"total\":47";
        QTest::newRow("capsa") << "Capsa Banting"
                               << "/hands/1"
                               << "? 1X"
                               << "Hands, Red: "
                               << "? ?"
                               << "\"players\":4";
        QTest::newRow("tolak") << "Terima Atau Tolak"
                               << "/remaining"
                               << "5 many"
                               << "Values: "
                               << "5 7"
                               << "\"remaining\":[5,7]";
        QTest::newRow("bang") << "Bang!"
                              << "/seats/2/life"
                              << "9"
                              << "Life: "
                              << "1"
                              << "\"life\":1";
    }

    void everyGamesPositionIsEditedCheckedAndPlayed()
    {
        QFETCH(QString, game);
        QFETCH(QString, field);
        QFETCH(QString, bad);
        QFETCH(QString, complaint);
        QFETCH(QString, good);
        QFETCH(QString, shown);
        const WindowDriver app;
        app.press(Qt::Key_F4);
        app.choose("positionGame", game);
        type(app.find(field), bad);
        VERIFY_CONTAINS(app.text("positionStatus"), complaint);
        QVERIFY(!app.find("playPosition")->isEnabled());
        type(app.find(field), good);
        VERIFY_CONTAINS(app.text("positionStatus"), "is to move");
        app.click("copyEdited");
        app.click("playPosition");
        const ViewPtr played = app.game()[Timeline::root].state->view(Observers::all());
        VERIFY_CONTAINS(played->toJson().dump(), shown);
        app.trigger("pastePosition");
        QVERIFY(app.game()[Timeline::root].state->view(Observers::all())->equals(*played));
    }

    void aPositionIsCopiedAsItsViewerSeesIt()
    {
        const WindowDriver app;
        app.start(triadGame({"open=false"}, {}, blueStarts), ui::Mode::Play);
        app.trigger("copyPosition");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "[null,null,null,null,null]]");
        QApplication::clipboard()->setText("{\"game\": \"chess\"}");
        app.trigger("pastePosition");
        VERIFY_CONTAINS(app.text("notice"), "The clipboard, line 1");
    }

    void anyTraceThatIsTakenCanBeDrawnAndStepped()
    {
        Rng rng(9);
        ui::TraceView view;
        view.resize(600, 560);
        view.show();
        int drawn = 0;
        for (const auto& [observation, trace] : sampleTraces()) {
            for (int trial = 0; trial < 40; ++trial) {
                Json list = Json::array({trace->toJson()});
                damage(list[0], rng);
                Traces read;
                if (!refusalOf([&, &known = observation] {
                         read = readTraces(JsonField(list), known);
                     }).empty())
                    continue;
                view.setTraces(read, {}, true);
                view.decisionInspector()->explainMove(observation.moves.back());
                view.grab();
                view.showStep(static_cast<int>(rng.below(12)));
                drawn += view.grab().isNull() ? 0 : 1;
            }
        }
        QVERIFY(drawn > 60);
    }
};

QTEST_MAIN(DebugTest)
#include "debug_test.moc"
