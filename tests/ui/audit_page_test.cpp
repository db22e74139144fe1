#include "ai/tree_game/tree_entry.h"
#include "core/match/game_file.h"
#include "tests/support/tree_agent.h"
#include "tests/ui/clipping.h"
#include "ui/widgets/saved_agents.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>

using namespace glasstable;
using namespace glasstable::test;

namespace {

AgentSpec programOf(const std::string& spec)
{
    return triadEntry().agent(spec).approved(Program::noTimeLimitMs);
}

/// Starts a game in which the program is about to move.
void seatProgram(const WindowDriver& app, const std::string& spec)
{
    Setup setup = triadPosition("", triadMiddle).setup();
    setup.seats = {std::nullopt, programOf(spec)};
    app.window().startGame(Timeline(setup), ui::Mode::Inspect);
    app.match().liftTimeLimit(true);
}

void useProgram(const WindowDriver& app, const std::string& spec)
{
    app.find<QLineEdit>("command")->setText(asQString(spec).mid(Program::prefix.size()));
    app.click("saveAgent");
}

bool isAudited(const WindowDriver& app)
{
    return app.find("runAudit") && !app.find("auditProgress");
}

} // namespace

/// The audit in the window, and what the panels show of a program's traces.
class AuditPageTest : public QObject {
    Q_OBJECT

    AgentKit m_kit;

    /// A search of depth 2, which is quick to audit.
    std::string searching(const QString& cut) const
    {
        const std::string agent = m_kit.planted("if beta <= alpha", cut);
        const QString source = asQString(readTextFile(m_kit.path("planted.py")));
        m_kit.write("planted.py", QString(source).replace("DEPTH = 3", "DEPTH = 2").toStdString());
        return agent;
    }

private Q_SLOTS:
    void aFindingOpensAtItsNodeIsKeptAndGoesOnceFixed()
    {
        const WindowDriver app;
        seatProgram(app, searching("if beta <= alpha + 2"));
        app.awaitTree(2);
        app.press(Qt::Key_F8);
        app.click("auditProgram");
        EVENTUALLY(app.find("findingTraces"));
        VERIFY_CONTAINS(app.text("findingTitle"), "cut");
        QVERIFY(app.find("trueBoard") && !app.text("findingCause").isEmpty());
        const ui::TreeBrowser& shown = app.find<ui::TreeInspector>()->browser();
        QVERIFY(shown.tree()[shown.selected()].isCut());
        QVERIFY(app.find("findings")->height() > app.window().height() / 4);
        VERIFY_CONTAINS(app.text("remarks"), "One fault can hide another");
        const QString title = app.text("findingTitle");
        checkNothingIsClipped(app);

        const std::string file = app.path("tests.jsonl").toStdString();
        app.click("keepFinding");
        app.find<QLineEdit>("testsFile")->setText(asQString(file));
        app.click("keepTest");
        QVERIFY(readCases(readTextFile(file), file, catalog()).front().expect.passesAudit);
        VERIFY_CONTAINS(app.allText().join('\n'),
                        asQString("--agent 'exec:python3 " + m_kit.path("planted.py") + "'"));

        searching("if beta <= alpha");
        app.click("runAudit");
        EVENTUALLY(isAudited(app));
        QCOMPARE(app.text("auditHeading"), "No fault was found");
        VERIFY_CONTAINS(app.text("recognised"), "alpha-beta");
        QCOMPARE(app.text("goneFindings"), "No longer found:\n" + title);
        QVERIFY(app.find("auditCode")->geometry().bottom() < app.find("tryTestTrees")->y());
        app.click("tryTestTrees");
        EVENTUALLY(isAudited(app) && app.text("auditStatus").contains("Failed: 0"));
        QVERIFY(!app.find("tryArena"));
    }

    void anAuditWithNoFaultLeadsToTheArena()
    {
        const WindowDriver app;
        app.window().openAudit(triadEntry(), triadEntry().agent("alphabeta:depth=1"));
        EVENTUALLY(isAudited(app));
        app.click("tryArena");
        VERIFY_CONTAINS(app.text("arenaStatus"), "of 200 games");
    }

    void anMctsFindingShowsItsTreeAndItsNumbers()
    {
        const WindowDriver app;
        const QString sources = qEnvironmentVariable("GLASSTABLE_SOURCE_DIR", ".");
        QString source =
            asQString(readTextFile(sources.toStdString() + "/tests/cases/agents/uct.py"));
        source.replace("node.parent.state.actor", "request.seat").replace("300", "60");
        m_kit.write("selfish.py", source.toStdString());
        app.window().openAudit(catalog().find("tictactoe"), programOf(m_kit.python("selfish.py")));
        EVENTUALLY(app.find("findingChoices"));
        QCOMPARE(app.text("findingTitle"), "Rewards are backed up for the wrong seat");
        QCOMPARE(app.text("findingPlace"), app.text("findingPath"));
        QTRY_VERIFY(app.find("findingTree")->width() > app.window().width() / 4);
        checkNothingIsClipped(app);
    }

    void aStoppedAuditShowsWhatItFound()
    {
        const WindowDriver app;
        // Its first answer has a bad trace, and it never gives a second.
        m_kit.deciding("stuck.py",
                       "import os, time; os.path.exists('once') and (open('twice', 'w'), "
                       "time.sleep(600)); open('once', 'w'); "
                       "return Answer(request.moves[0], [{'kind': 'tree'}])");
        ui::SavedAgents::instance().save(
            {.name = "stuck", .folder = m_kit.path(""), .script = "stuck.py", .timeLimitMs = 0});
        app.click("yourAgents");
        app.click("auditAgent");
        EVENTUALLY(QFile::exists(asQString(m_kit.path("twice"))));
        app.click("runAudit");
        EVENTUALLY(isAudited(app));
        VERIFY_CONTAINS(app.text("auditStatus"), "stopped early. Faults found so far: 1.");
        QCOMPARE(app.text("findingTitle"), "The trace cannot be read");

        app.click("keepFinding");
        QCOMPARE(app.find<QLineEdit>("testsFile")->text(),
                 asQString(m_kit.path("agent-tests.jsonl")));
        app.click("keepTest");
        VERIFY_CONTAINS(app.allText().join('\n'), "agent-tests.jsonl --agent stuck");
    }

    void anAuditCanBeStopped()
    {
        const WindowDriver app;
        app.window().openAudit(
            triadEntry(), programOf(m_kit.deciding("slow.py", "import time; time.sleep(600)")));
        QVERIFY(app.find("auditProgress"));
        app.click("runAudit");
        EVENTUALLY(app.text("auditHeading") == "The audit was stopped.");
    }

    void aProgramFromAFileIsNotAuditedUntilItIsApproved()
    {
        const WindowDriver app;
        const QString marker = app.path("started");
        m_kit.deciding("first.py", "return request.moves[0]");
        app.window().openAudit(triadEntry(),
                               triadEntry().agent("exec:touch " + marker.toStdString()
                                                  + "; python3 " + m_kit.path("first.py")));
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("auditCode")->toPlainText(), marker);
        QVERIFY(isAudited(app) && !QFile::exists(marker));
        app.click("runAudit");
        EVENTUALLY(isAudited(app));
        QCOMPARE(app.text("auditHeading"), "There is no trace to check");
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("auditCode")->toPlainText(), "from traces import");
        checkNothingIsClipped(app);
    }

    void theArenaLeadsToTheAuditAndBack()
    {
        const WindowDriver app;
        app.click("arena");
        app.find("seat0")->findChild<QComboBox*>("player")->setCurrentText("Add an agent…");
        useProgram(app, m_kit.deciding("first.py", "return request.moves[0]"));
        app.find<QSpinBox>("arenaGames")->setValue(2);
        app.click("runArena");
        app.click("auditProgram");
        EVENTUALLY(isAudited(app));
        app.click("back");
        QVERIFY(app.find("runArena"));
    }

    void theSandboxRunsAProgramAndTheTestTrees()
    {
        const WindowDriver app;
        ui::preferences::sandboxTree.set("((4 7) (5 1))");
        app.click("learn");
        app.click("sandboxTile");
        app.choose("algorithm", "Your program");
        useProgram(app, treeAgent(m_kit, "traced near-cut"));
        EVENTUALLY(app.text("headline").contains("not a best move"));
        const ui::TreeBrowser& shown = app.find<ui::TreeInspector>()->browser();
        QCOMPARE(shown.tree().pathTo(shown.selected()), TreeTrace::Path{"C"});
        QVERIFY(!app.text("programVerdict").isEmpty());

        app.click("runTestTrees");
        EVENTUALLY(app.find("correctTraces") && app.find("findingTraces"));
        checkNothingIsClipped(app);
        app.click("back");
        QCOMPARE(app.find<QComboBox>("algorithm")->currentText(), "Your program");
    }

    void aBadTraceIsReportedAndTheGameGoesOn()
    {
        const WindowDriver app;
        seatProgram(app, m_kit.deciding("sloppy.py",
                                        "return Answer(request.moves[0], [{'kind': 'tree'}])"));
        EVENTUALLY(app.text("placeholder").contains("traces[0]"));
        QCOMPARE(app.ply(), 1);
        const Timeline saved = fromGameFile(toGameFile(app.game()), "saved", catalog());
        VERIFY_CONTAINS(saved[1].chooser.exchange->traceError, "traces[0]");
    }

    void aProgramsFrontierNodeOpens()
    {
        const WindowDriver app;
        seatProgram(app, m_kit.planted("DEPTH = 3", "DEPTH = 4"));
        const ui::TreeBrowser& shown = app.awaitTree(4);
        const TreeNode::Id frontier = shown.tree().bestLine().back();
        QVERIFY(shown.tree()[frontier].isFrontier);
        app.find<ui::TreeInspector>()->showNode(frontier);
        EVENTUALLY(!shown.tree().children(frontier).empty());
    }
};

QTEST_MAIN(AuditPageTest)
#include "audit_page_test.moc"
