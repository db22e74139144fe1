#include "ai/evaluation/arena.h"
#include "ai/evaluation/contest.h"
#include "tests/support/helpers.h"

#include <nlohmann/json.hpp>

using namespace glasstable;

namespace {

ArenaResult run(const std::vector<std::string>& agents, std::uint64_t games, int threads)
{
    return runArena({Setup::parse(test::triadEntry(), {}, agents, 1), games, threads});
}

} // namespace

class ArenaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void threadsChangeNothing()
    {
        const ArenaResult alone = run({"random", "alphabeta:depth=2"}, 101, 1);
        QCOMPARE(alone.games(), 102U);
        QCOMPARE(alone.agents[0].wins(), alone.agents[1].losses());
        QVERIFY(run({"random", "alphabeta:depth=2"}, 101, 3) == alone);
    }

    void rotationCancelsTheLuckOfTheDeal()
    {
        const ArenaResult twins = run({"alphabeta:depth=2", "minimax:depth=2"}, 60, 2);
        QVERIFY(twins.agents[0].wins() > 0);
        QCOMPARE(twins.agents[0].score(), 0.5);
    }

    void anySplitOfTheDealsAddsUpToTheWhole()
    {
        const ArenaPlan plan{
            Setup::parse(catalog().find("bang"), {}, {"bayes", "blind", "random", "random"}, 1),
            50};
        for (const std::uint64_t parts : {2, 5, 20}) {
            ArenaResult sum = ArenaResult::emptyFor(plan);
            for (std::uint64_t part = 0; part < parts; ++part) {
                ArenaResult share = ArenaResult::emptyFor(plan);
                runDeals(plan, {part, plan.deals(), parts}, share);
                sum.add(share);
            }
            QVERIFY(sum == runArena(plan));
        }
    }

    void aContestSaysWhenItIsTooCloseToCall()
    {
        const auto played = [](Contest contest) {
            ArenaProcesses processes;
            contest.play(contest.deals(), processes, {.threads = 2});
            return contest;
        };
        const GameEntry& entry = test::triadEntry();
        const Setup twins = Setup::parse(entry, {}, {"alphabeta:depth=2", "minimax:depth=2"}, 1);
        const Text open = played(Contest::match(twins, 100)).verdict();
        VERIFY_CONTAINS(open, "Too close to call");
        VERIFY_CONTAINS(open, "Play more games");
        VERIFY_CONTAINS(
            played(Contest::match(Setup::parse(entry, {}, {"random", "greedy"}, 1), 200)).verdict(),
            "Greedy is better than Random");
        VERIFY_CONTAINS(played(Contest::sweep(twins, "depth", {"1", "4"}, 200)).verdict(),
                        "depth=4 is the best");
        VERIFY_CONTAINS(test::refusalOf([&] {
                            Contest::sweep(twins, "depth", {"1", "40"}, 9);
                        }),
                        "1 to 9");

        const Contest league = played(
            Contest::league(twins, {*twins.seats[0], *twins.seats[1], entry.agent("random")}, 100));
        QCOMPARE(league.bouts().size(), 3U);
        QCOMPARE(league.edgeOf(0, 1), Edge::TooClose);
        QCOMPARE(league.edgeOf(1, 2), Edge::Ahead);
        QCOMPARE(league.edgeOf(2, 0), Edge::Behind);
        QCOMPARE(league.tallyOf(2, 0)->wins(), league.tallyOf(0, 2)->losses());
        QCOMPARE(league.standings()[2].tally.games(), 200U);
        // Twins give the same games twice, which must not narrow the interval.
        QVERIFY(std::abs(league.standings()[2].tally.interval().high
                         - league.tallyOf(2, 0)->interval().high)
                < 0.001);
    }

    void stoppingAndResumingChangesNothing()
    {
        const Setup setup =
            Setup::parse(catalog().find("capsa"), {}, {"random", "plain", "plain"}, 1);
        Contest whole = Contest::league(setup, {*setup.seats[0], *setup.seats[1]}, 90);
        Contest inParts = whole;
        ArenaProcesses processes;
        whole.play(whole.deals(), processes, {});

        std::stop_source stop;
        stop.request_stop();
        while (!inParts.isFinished()) {
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     inParts.play(7, processes, {.stop = stop.get_token()}));
            inParts.play(7, processes, {.threads = 3});
        }
        QCOMPARE(inParts.toJson().dump(), whole.toJson().dump());
    }

    void aContestSaysWhatWasPlayed()
    {
        const Setup setup =
            Setup::parse(test::triadEntry(), {"same=true"},
                         {"exec:python3 a/mine.py", "exec:python3 a/mine.py deep"}, 1);
        const Contest match = Contest::match(setup, 2);
        QCOMPARE(match.standings()[1].name.english(), "python3 a/mine.py deep");
        QCOMPARE(match.description().english(),
                 "python3 a/mine.py against python3 a/mine.py deep. Rules: same=true.");
    }

    void intervalKeepsItsWidthAtAPerfectScore()
    {
        ScoreTally tally;
        for (int deal = 0; deal < 10; ++deal)
            tally.addDeal(2, 0, 0);
        QCOMPARE(tally.interval().high, 1.0);
        // Agresti and Coull's interval for 10 out of 10, worked by hand.
        QVERIFY(std::abs(tally.interval().low - 0.6791) < 0.0005);
    }

    void intervalCoversTheTruth()
    {
        Rng rng(1);
        int covered = 0;
        for (int trial = 0; trial < 2000; ++trial) {
            ScoreTally tally;
            for (int deal = 0; deal < 200; ++deal) {
                // Both games share the deal's luck: 90% on half the deals, 30% on the others.
                const std::size_t tenths = rng.below(2) == 0 ? 9 : 3;
                std::uint64_t wins = rng.below(10) < tenths ? 1 : 0;
                wins += rng.below(10) < tenths ? 1 : 0;
                tally.addDeal(wins, 0, 2 - wins);
            }
            covered += tally.interval().low <= 0.6 && 0.6 <= tally.interval().high;
        }
        QVERIFY2(covered > 1870 && covered < 1930, qPrintable(QString::number(covered)));
    }
};

QTEST_APPLESS_MAIN(ArenaTest)
#include "arena_test.moc"
