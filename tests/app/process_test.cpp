#include "app/platform/child_process.h"
#include "app/platform/host.h"
#include "tests/app/program_runner.h"
#include "tests/support/agent_kit.h"

#include <sched.h>
#include <thread>

using namespace glasstable;
using namespace glasstable::test;

namespace {

/// All that a shell script prints. In the script, $0 is glasstable-cli.
QString shellOutput(const std::string& script)
{
    QProcess shell;
    shell.setProcessChannelMode(QProcess::MergedChannels);
    shell.start("sh",
                {"-c", asQString(script), qEnvironmentVariable("GLASSTABLE_WINDOW") + "-cli"});
    shell.waitForFinished(120'000);
    return shell.readAll();
}

} // namespace

/// An agent's processes and its clock, on a computer that is busy, suspended or short of resources.
class ProcessTest : public QObject {
    Q_OBJECT

    AgentKit m_kit;

private Q_SLOTS:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_kit.path("data").c_str()); }

    void aChildIsFoundEvenInTheMiddleOfAnExec()
    {
        const std::string looper = m_kit.write("looper.sh", "exec sh $0\n");
        const ChildProcess child("exec sh " + looper);
        for (int look = 0; look < 200; ++look)
            QCOMPARE(child.living(), 1);
    }

    void aProgramEndsWhenItsHostIsKilled()
    {
        const std::string idler =
            m_kit.write("orphan.sh", "touch $0.started; while :; do sleep 1; done\n");
        QProcess host;
        host.start(
            qEnvironmentVariable("GLASSTABLE_WINDOW") + "-cli",
            {"probe", "triad", "--time-limit", "0", "--agent", asQString("exec:sh " + idler)});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(asQString(idler + ".started")), 60'000);
        host.kill();
        host.waitForFinished();
        QTRY_COMPARE_WITH_TIMEOUT(processesNaming(idler), 0, 60'000);
    }

    void theConnectionTestNoticesChildrenThatOutliveAGoodAgent()
    {
        VERIFY_CONTAINS(runWith("probe bang", {m_kit.python("my_agent.py")}).out,
                        "The connection works");
        const Run probed =
            runWith("probe bang --json", {"exec:sleep 999 & python3 " + m_kit.path("my_agent.py")});
        QCOMPARE(probed.json()["error"].get<std::string>(), "left-children");
    }

    void theConnectionTestShowsWhatIsPrintedAndFollowsTheSeed()
    {
        const std::string agent = m_kit.deciding(
            "shows.py", "import random; print('seed', random.random()); return request.moves[0]");
        const auto printed = [&](const char* command) {
            const std::string out = runWith(command, {agent}).out;
            return out.substr(std::min(out.size(), out.find("\nseed ")));
        };
        QVERIFY(!printed("probe triad --seed 5").empty());
        QCOMPARE(printed("probe triad --seed 5"), printed("probe triad --seed 5"));
        QVERIFY(printed("probe triad --seed 5") != printed("probe triad --seed 6"));
    }

    void startingUpDoesNotCountAgainstTheFirstMove()
    {
        m_kit.write(
            "slow_import.py",
            "import time\ntime.sleep(1.5)\nimport my_agent\nmy_agent.run(my_agent.decide)\n");
        VERIFY_CONTAINS(
            runWith("probe triad --time-limit 1000", {m_kit.python("slow_import.py")}).out,
            "The connection works");
    }

    void aProgramThatNeverStartsIsGivenUpAtOnce()
    {
        AgentSpec agent = triadEntry().agent("exec:sleep 999").approved(50);
        agent.program.value().startLimitMs = 100;
        try {
            agent.create()->decide(triadPosition("", triadMiddle).observation(0, 1), {});
            QFAIL("It answered.");
        } catch (const AgentFailure& failure) {
            QCOMPARE(failure.name(), "timeout");
            QCOMPARE(failure.strikes(), AgentFailure::maxStrikes);
        }
    }

    /// The agent suspends the host that this test started, and itself with it, in mid-move.
    void aSuspendedRunIsNoTimeout()
    {
        m_kit.write("suspends.py",
                    "import os, signal, sys, time\nfrom glasstable import run\n"
                    "def decide(request):\n    time.sleep(0.1)\n"
                    "    os.kill(int(sys.argv[1]), signal.SIGSTOP)\n    time.sleep(1.5)\n"
                    "    os.kill(int(sys.argv[1]), signal.SIGCONT)\n    time.sleep(0.1)\n"
                    "    return request.moves[0]\nrun(decide)\n");
        VERIFY_CONTAINS(shellOutput("exec \"$0\" probe triad --time-limit 1000 --agent \""
                                    + m_kit.python("suspends.py") + " $$\""),
                        "The connection works");
    }

    /// With five busy rivals on its core, 0.3 s of work takes the agent at least 1.8 s.
    void waitingForABusyCoreIsNoTimeout()
    {
        m_kit.write("works.py", "import time\nfrom glasstable import run\ndef decide(request):\n"
                                "    end = time.process_time() + 0.3\n"
                                "    while time.process_time() < end: pass\n"
                                "    return request.moves[0]\nrun(decide)\n");
        const std::string pinned = "taskset -c " + std::to_string(sched_getcpu());
        std::array<QProcess, 5> rivals;
        for (QProcess& rival : rivals)
            rival.startCommand(asQString(pinned + " sh -c \"while :; do :; done\""));
        const Run probed = runWith("probe triad --time-limit 1000",
                                   {"exec:" + pinned + " python3 " + m_kit.path("works.py")});
        for (QProcess& rival : rivals) {
            rival.kill();
            rival.waitForFinished();
        }
        VERIFY_CONTAINS(probed.out, "The connection works");
    }

    void runningOutOfDescriptorsIsAHostError()
    {
        const QString said = shellOutput("ulimit -n 9; \"$0\" arena triad --games 4 --agent greedy "
                                         "--agent \""
                                         + m_kit.python("my_agent.py") + "\"; echo status $?");
        VERIFY_CONTAINS(said, "host error");
        VERIFY_CONTAINS(said, "status 2");
        QVERIFY(!said.contains("forfeit"));
    }

    void theNumberOfCoresFollowsTheAffinity()
    {
        int cores = 0;
        std::jthread([&cores] {
            cpu_set_t one{};
            CPU_SET(sched_getcpu(), &one);
            if (sched_setaffinity(0, sizeof one, &one) == 0)
                cores = availableCores();
        }).join();
        QCOMPARE(cores, 1);
    }
};

QTEST_GUILESS_MAIN(ProcessTest)
#include "process_test.moc"
