#include "ai/evaluation/league/ratings.h"
#include "app/grading/class_league.h"
#include "core/match/game_file.h"
#include "tests/app/class_folder.h"

#include <fmt/format.h>

#include <cmath>
#include <numbers>
#include <numeric>

using namespace glasstable;
using namespace glasstable::test;

namespace {

namespace fs = std::filesystem;

struct Simulation {
    int entrants = 0;
    int deals = 0;
    /// The difference in rating between neighbours in the true order.
    double gap = 0;
    /// The chance that an entrant uses the same luck in all its games with a deal.
    double sharedLuck = 0;

    double trueRating(int entrant) const
    {
        return Rating::mean + gap * (entrant - (entrants - 1) / 2.0);
    }

    /// The higher of two strengths wins after Gumbel noise is added to each. That gives exactly the
    /// odds of the Bradley-Terry model, whether or not the noise is shared between games.
    std::vector<Rating> run(Seed seed) const
    {
        Rng rng(seed, 1);
        const auto uniform = [&] { return (rng.next() + 0.5) / 4294967296.0; };
        const auto noise = [&] {
            return -std::log(-std::log(uniform())) * 400 / std::numbers::ln10;
        };
        const auto pairings = drawPairings(entrants, LeaguePlan::defaultOpponents, seed);
        std::vector<DealScore> scores;
        std::vector<double> luck(entrants);
        const auto form = [&](int entrant) {
            const bool isShared = uniform() < sharedLuck;
            return trueRating(entrant) + (isShared ? luck[entrant] : noise());
        };
        for (int deal = 0; deal < deals; ++deal) {
            std::ranges::generate(luck, noise);
            for (const auto& [first, second] : pairings) {
                DealScore score{first, second, static_cast<std::uint64_t>(deal), 2};
                for (int game = 0; game < 2; ++game) {
                    const double firstForm = form(first);
                    score.points += firstForm > form(second) ? 1 : 0;
                }
                scores.push_back(score);
            }
        }
        return fitRatings(entrants, scores);
    }
};

Run league(const std::string& arguments)
{
    return run(asQString("league " + arguments + (whyNoSandbox().empty() ? "" : " --no-sandbox")));
}

Json standingOf(const Json& result, const std::string& agent)
{
    for (const Json& standing : result["ranking"]) {
        if (standing["agent"] == agent)
            return standing;
    }
    return {};
}

const std::string builtIns = "triad --agent random --agent greedy --agent alphabeta:depth=2 ";

} // namespace

class LeagueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void intervalsCoverTheTrueRatings()
    {
        const std::vector<std::pair<Simulation, int>> simulations{
            {{2, 50, 100, 0}, 1000}, {{6, 20, 80, 0}, 300},   {{6, 20, 80, 0.8}, 300},
            {{8, 5, 40, 0.5}, 300},  {{30, 10, 20, 0.5}, 50}, {{120, 10, 8, 0.5}, 20}};
        for (const auto& [simulation, runs] : simulations) {
            double covered = 0;
            for (int seed = 0; seed < runs; ++seed) {
                const std::vector<Rating> ratings = simulation.run(seed);
                for (int entrant = 0; entrant < simulation.entrants; ++entrant) {
                    const double truth = simulation.trueRating(entrant);
                    covered += ratings[entrant].low <= truth && truth <= ratings[entrant].high;
                }
            }
            const double share = covered / runs / simulation.entrants;
            qInfo("%d entrants, %d deals, shared luck %.1f: %.1f%% covered", simulation.entrants,
                  simulation.deals, simulation.sharedLuck, 100 * share);
            QVERIFY(share > 0.93 && share < 0.975);
        }
    }

    void theOrderIsTheTrueOne()
    {
        for (Seed seed = 0; seed < 5; ++seed)
            QVERIFY(
                std::ranges::is_sorted(Simulation{20, 200, 80, 0.3}.run(seed), {}, &Rating::value));
    }

    void aLargeClassIsNearlyInTheTrueOrder()
    {
        constexpr int runs = 20;
        const Simulation simulation{120, 10, 8, 0.5};
        double pairs = 0;
        double ordered = 0;
        double separated = 0;
        double misled = 0;
        for (Seed seed = 0; seed < runs; ++seed) {
            const std::vector<Rating> ratings = simulation.run(seed);
            for (const auto& [weaker, stronger] :
                 drawPairings(simulation.entrants, LeaguePlan::maxEntrants, seed)) {
                ++pairs;
                ordered += ratings[weaker].value < ratings[stronger].value;
                separated += ratings[weaker].high < ratings[stronger].low;
                misled += ratings[weaker].low > ratings[stronger].high;
            }
        }
        qInfo("Of %.0f pairs, %.1f%% are in the true order. Intervals separate %.0f rightly, and "
              "%.0f wrongly",
              pairs, 100 * ordered / pairs, separated, misled);
        QVERIFY(ordered / pairs > 0.9);
        QVERIFY(misled < separated / 1000);
    }

    void anUnbeatenAgentHasAFiniteRatingAndAWideInterval()
    {
        std::vector<DealScore> scores(50, {0, 1, 0, 2, 2});
        for (std::size_t deal = 0; deal < scores.size(); ++deal)
            scores[deal].deal = deal;
        const std::vector<Rating> ratings = fitRatings(2, scores);
        QVERIFY(ratings[0].value < 2200);
        QVERIFY(ratings[0].low > ratings[1].high);
        QVERIFY(ratings[0].high - ratings[0].low > 200);
    }

    void theScheduleIsBalancedAndConnected()
    {
        for (int entrants = 2; entrants <= 130; ++entrants) {
            for (const int opponents : {2, 12, LeaguePlan::maxEntrants}) {
                const std::vector<LeaguePairing> pairings = drawPairings(entrants, opponents, 7);
                QCOMPARE(std::set(pairings.begin(), pairings.end()).size(), pairings.size());
                std::vector<int> meetings(entrants);
                std::vector<int> group(entrants);
                std::iota(group.begin(), group.end(), 0);
                for (const auto& [first, second] : pairings) {
                    QVERIFY(first < second);
                    ++meetings[first];
                    ++meetings[second];
                    if (const int from = group[first], to = group[second]; from != to)
                        std::ranges::replace(group, from, to);
                }
                QCOMPARE(meetings, std::vector(entrants, std::min(opponents, entrants - 1)));
                QCOMPARE(group, std::vector(entrants, group.front()));
            }
        }
    }

    void everyGameHasALeague()
    {
        for (const GameEntry& entry : catalog().games) {
            const Run played = league(std::string(entry.info().id)
                                      + " --agent random --agent random --games 4 --seed 1 --json");
            QVERIFY2(played.status == 0, played.err.c_str());
            // Two copies of one agent play the same games in each other's seats.
            QCOMPARE(played.json()["pairs"][0]["score"].get<double>(), 0.5);
            QCOMPARE(standingOf(played.json(), "random (2)")["rating"].get<double>(), 1500.0);
        }
    }

    void jobsAndShardsDoNotChangeTheResult()
    {
        const std::string arguments = builtIns + "--games 110 --seed 3 --json ";
        const Run whole = league(arguments + "--jobs 1");
        QCOMPARE(whole.json()["ranking"][2]["agent"].get<std::string>(), "random");
        QCOMPARE(whole.json()["pairs"].size(), 3U);
        QCOMPARE(league(arguments + "--jobs 3").out, whole.out);

        const std::string first = league(arguments + "--shard 1/3").out;
        const std::string second = league(arguments + "--shard 2/3").out;
        const std::string third = league(arguments + "--shard 3/3").out;
        QCOMPARE(run("merge - --json", third + first + second).out, whole.out);
        VERIFY_CONTAINS(run("merge -", first + third).err, "missing: 2");
        VERIFY_CONTAINS(run("merge -", first + first).err, "given twice");
        VERIFY_CONTAINS(
            run("merge -", first + league(builtIns + "--games 2 --seed 3 --shard 2/3").out).err,
            "different leagues");
        const std::vector<CsvRow> table =
            readCsv(run("merge - --csv -", first + second + third).out, "ranking");
        QCOMPARE(table.at(3).cell(table[0].columnOf({"agent"})), "random");
        QCOMPARE(std::round(1000 * whole.json()["pairs"][1]["score"].get<double>()) / 10,
                 std::stod(table[1].cell(table[0].columnOf({"vsrandom"}))));
    }

    void equalRatingsShareARank()
    {
        const std::string arguments = "triad --agent random --agent alphabeta:depth=2 --agent "
                                      "alphabeta:depth=2 --games 20 --seed 1";
        const std::vector<CsvRow> rows = readCsv(league(arguments + " --csv -").out, "ranking");
        QCOMPARE(rows.at(1).cell(4), rows.at(2).cell(4));
        QCOMPARE(rows.at(1).cell(0) + rows.at(2).cell(0) + rows.at(3).cell(0), "113");
        const QString text = asQString(league(arguments).out);
        QCOMPARE(text.left(text.indexOf("Each row")).count("\n    1  "), 2);
    }

    void aKilledLeagueResumes()
    {
        const ClassFolder folder;
        folder.submit("Ayu Lestari.py");
        const std::string arguments = "triad " + folder.path("class")
                                      + " --agent random --agent greedy --games 6 --json --out "
                                      + folder.path("kept");
        const Run whole = league(arguments);
        const std::string games = readTextFile(folder.path("kept/games.jsonl"));
        for (const std::size_t length : {std::size_t{0}, games.size() / 2, games.size() - 1}) {
            folder.write("kept/games.jsonl", games.substr(0, length));
            QCOMPARE(league(arguments).out, whole.out);
            QCOMPARE(readTextFile(folder.path("kept/games.jsonl")), games);
        }
        VERIFY_CONTAINS(readTextFile(folder.path("kept/ranking.csv")), "vs greedy");

        VERIFY_CONTAINS(league(arguments + " --seed 1").err, "\"seed\"");
        folder.submit("Ayu Lestari.py", std::string(firstMoveAgent) + "print()\n");
        VERIFY_CONTAINS(league(arguments).err, "has other files");
        QCOMPARE(readTextFile(folder.path("kept/games.jsonl")), games);
    }

    void aStoppedLeagueResumes()
    {
        const ClassFolder folder;
        LeagueRequest request{
            .setup = newGame("triad", {}, {}, 5).setup(),
            .agents = {triadEntry().agent("random"), triadEntry().agent("greedy")},
            .games = 20,
            .out = folder.path("kept")};
        std::stop_source stop;
        stop.request_stop();
        const LeagueRun stopped = runLeague(request, stop.get_token());
        QCOMPARE(stopped.outcome, LeagueRun::Outcome::Interrupted);
        QVERIFY(!stopped.result.isFinished());
        request.setup.seed = 6;
        const LeagueRun resumed = runLeague(request, {});
        QCOMPARE(resumed.league.plan().setup.seed, 5U);
        QCOMPARE(resumed.result.games, 20U);
    }

    void gamesOpenAsTheyWereScored()
    {
        const ClassFolder folder;
        folder.submit("Ayu Lestari.py",
                      "import random\nfrom glasstable import run\n"
                      "run(lambda request: random.SystemRandom().choice(request.moves))\n");
        for (const std::string game : {"triad", "kartu100 --players 3", "tolak"}) {
            const std::string out = folder.path(game.substr(0, 5));
            const Run played = league(fmt::format("{} {} --agent random --games 6 --out {}", game,
                                                  folder.path("class"), out));
            QVERIFY2(played.status == 0, played.err.c_str());
            const League kept = openLeague(out, catalog());
            QCOMPARE(kept.gamesOf(0).size(), 6U);
            for (const LeagueGame& listed : kept.gamesOf(0)) {
                const Run written = run(asQString("league-games " + out + " --game "
                                                  + std::to_string(listed.number + 1)));
                const Timeline opened = fromGameFile(written.out, "game", catalog());
                VERIFY_CONTAINS(opened[Timeline::root].note, "Ayu Lestari");
                for (Seat seat = 0; seat < opened.setup().seatCount(); ++seat)
                    QCOMPARE(opened.state().outcome().seats[seat].result, listed.results[seat]);
            }
            VERIFY_CONTAINS(run(asQString("league-games " + out + " --agent random")).out, "\n6: ");
            VERIFY_CONTAINS(run(asQString("league-games " + out + " --game 7")).err,
                            "only 6 games");
        }
    }

    void faultyProgramsForfeit()
    {
        const ClassFolder folder;
        folder.submit("crash.py", "from glasstable import run\nrun(lambda request: 1 / 0)\n");
        folder.submit("hang.py", "from glasstable import run\ndef decide(request):\n"
                                 "    while True: pass\nrun(decide)\n");
        folder.submit("notes.txt", "I ran out of time.");
        const std::string arguments = "triad " + folder.path("class") + " --failures "
                                      + folder.path("failures")
                                      + " --agent greedy --agent random --games 4 --seed 1 "
                                        "--time-limit 150 --json --jobs ";
        const Run played = league(arguments + "1");
        QCOMPARE(played.status, 0);
        const Json result = played.json();
        QCOMPARE(standingOf(result, "hang.py")["status"].get<std::string>(), "given up");
        QCOMPARE(standingOf(result, "crash.py")["forfeits"].get<int>(), 10);
        VERIFY_CONTAINS(standingOf(result, "crash.py")["remark"].get<std::string>(),
                        "ZeroDivisionError");
        QCOMPARE(standingOf(result, "greedy")["forfeits"].get<int>(), 0);
        QCOMPARE(result["skipped"][0]["agent"].get<std::string>(), "notes.txt");
        QVERIFY(!fs::is_empty(folder.path("failures")));
        QCOMPARE(league(arguments + "3").out, played.out);
    }

    void aForfeitLosesAlsoWithMoreSeats()
    {
        const ClassFolder folder;
        const Run played =
            league("kartu100 --players 3 --agent random --agent exec:false --games 6 "
                   "--seed 1 --json --failures "
                   + folder.path("failures"));
        QCOMPARE(standingOf(played.json(), "exec:false")["losses"].get<int>(), 6);
    }

    void noProcessSeesADealTwice()
    {
        // The agent logs its process and the deal of each game, which it knows by the open hands.
        const ClassFolder folder;
        folder.write("spy.py",
                     "import os, sys\nfrom glasstable import run\n"
                     "def decide(request):\n"
                     "    board = [cell['card'] for cell in request.view['board'] if cell]\n"
                     "    if len(board) < 2:\n"
                     "        cards = sorted(board + sum(request.view['hands'], []))\n"
                     "        with open(sys.argv[1], 'a') as log:\n"
                     "            print(os.getpid(), ''.join(cards), file=log)\n"
                     "    return request.moves[0]\n"
                     "run(decide)\n");
        const std::string spy = folder.python("spy.py") + " " + folder.path("log");
        QCOMPARE(league(builtIns + "--games 20 --agent \"" + spy + "\"").status, 0);
        const std::string log = readTextFile(folder.path("log"));
        const std::vector<std::string_view> games = split(trimmed(log), '\n');
        std::set<std::string_view> processes;
        std::set<std::string_view> deals;
        for (const std::string_view game : games) {
            processes.insert(split(game, ' ').front());
            deals.insert(split(game, ' ').back());
        }
        QCOMPARE(games.size(), 60U);
        QCOMPARE(std::set(games.begin(), games.end()).size(), 60U);
        QCOMPARE(processes.size(), 6U);
        QCOMPARE(deals.size(), 10U);
    }

    void theSamplesOpen()
    {
        const League kept = openLeague(sourcePath("tests/samples/league-v1"), catalog());
        QVERIFY(kept.result().isFinished());
        QVERIFY(!kept.replay(0).state().actor());
        const Run merged =
            run("merge --json " + asQString(sourcePath("tests/samples/league-shards-v1.jsonl")));
        QCOMPARE(merged.json()["ranking"][0]["rating"].get<double>(),
                 kept.result().ranking.front().rating);
    }

    void badInputIsRefused()
    {
        const ClassFolder folder;
        VERIFY_CONTAINS(league("triad --agent greedy --games 2").err, "needs 2 to");
        VERIFY_CONTAINS(league(builtIns + "--games 2 --shard 1/2").err, "needs --seed");
        VERIFY_CONTAINS(league(builtIns + "--games 2 --opponents few").err, "--opponents");
        VERIFY_CONTAINS(league(builtIns + "--games 999999999").err, "1 to");
        VERIFY_CONTAINS(league(builtIns + "--games 2 --out " + folder.path("a.csv")).err, "--csv");
        VERIFY_CONTAINS(run(asQString("league-games " + folder.path(""))).err, "no league");
    }
};

QTEST_GUILESS_MAIN(LeagueTest)
#include "league_test.moc"
