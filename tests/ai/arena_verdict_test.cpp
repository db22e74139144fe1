#include "ai/evaluation/contest.h"
#include "tests/support/helpers.h"

#include <cmath>

using namespace glasstable;
using namespace glasstable::test;

namespace {

double uniform(Rng& rng)
{
    return static_cast<double>(rng.below(1'000'000)) / 1e6;
}

Setup setupOf(const std::string& game, const std::vector<std::string>& agents, Seed seed = 1)
{
    return Setup::parse(catalog().find(game), {}, agents, seed);
}

/// Agents with different names, for contests whose results are made up.
std::vector<std::string> differentAgents(int count)
{
    std::vector<std::string> agents;
    while (std::ssize(agents) < count)
        agents.push_back("mcts:playouts=" + std::to_string(agents.size() + 10));
    return agents;
}

Contest leagueOf(const std::string& game, int seats, int members, std::uint64_t games)
{
    const Setup setup = setupOf(game, std::vector<std::string>(seats, "random"));
    std::vector<AgentSpec> agents;
    for (const std::string& name : differentAgents(members))
        agents.push_back(setup.entry->agent(name));
    return Contest::league(setup, agents, games);
}

Contest sweepOf(const std::string& game, int seats, int values, std::uint64_t games)
{
    std::vector<std::string> playouts;
    while (std::ssize(playouts) < values)
        playouts.push_back(std::to_string(playouts.size() + 10));
    return Contest::sweep(setupOf(game, std::vector<std::string>(seats, "mcts")), "playouts",
                          playouts, games);
}

/// How made-up games between equal agents end.
struct Chances {
    /// The chance that the seat which the deal favours wins. Otherwise the winner is random.
    double luck = 0;
    double draw = 0;
    /// The chance that the next seat shares the win, as a team does in Bang!.
    double team = 0;
};

/// Adds a deal. `resultsOf(bout, game)` gives the results of a game by seat.
template <class ResultsOf>
void addMadeUpDeal(Contest& contest, ResultsOf resultsOf)
{
    std::vector<DealGames> deal;
    for (const Contest::Bout& bout : contest.bouts()) {
        DealGames& games = deal.emplace_back();
        for (int rotation = 0; rotation < bout.plan.rotations(); ++rotation) {
            const std::uint64_t game = contest.dealsPlayed() * bout.plan.rotations() + rotation;
            games.push_back({game, resultsOf(bout, game)});
        }
    }
    contest.addDeal(deal);
}

void addEqualDeal(Contest& contest, const Chances& chances, Rng& rng)
{
    const std::size_t seats = contest.bouts().front().plan.setup.seats.size();
    // The first seat is favoured more often than the others, as is a contestant or a Sheriff.
    const std::size_t favoured = rng.below(2) == 0 ? 0 : rng.below(seats);
    addMadeUpDeal(contest, [&](const Contest::Bout&, std::uint64_t) {
        if (uniform(rng) < chances.draw)
            return std::vector(seats, Result::Draw);
        std::vector results(seats, Result::Loss);
        const std::size_t winner = uniform(rng) < chances.luck ? favoured : rng.below(seats);
        results[winner] = Result::Win;
        if (uniform(rng) < chances.team)
            results[(winner + 1) % seats] = Result::Win;
        return results;
    });
}

/// Whether the verdict, or any cell of a league's cross-table, puts one agent above another.
bool claimsALead(const Contest& contest)
{
    const int members =
        contest.kind() == Contest::Kind::League ? static_cast<int>(contest.standings().size()) : 0;
    for (int row = 0; row < members; ++row) {
        for (int column = 0; column < row; ++column) {
            if (contest.edgeOf(row, column) != Edge::TooClose)
                return true;
        }
    }
    return !contest.verdict().english().starts_with("Too close to call");
}

/// Plays at random from a stream of its own, so that two such agents are equal but not identical.
template <std::uint64_t Stream>
class OwnRandom final : public Agent {
public:
    Decision decide(const Observation& observation, const Job& /*job*/) override
    {
        Rng rng(observation.seed, Stream);
        return {observation.moves[rng.below(observation.moves.size())], {}};
    }
};

template <std::uint64_t Stream>
AgentType randomType()
{
    return {"random", Text::plain(std::to_string(Stream)), {}, {}, [](const Options&) {
                return std::make_unique<OwnRandom<Stream>>();
            }};
}

/// Plays real games, and looks at the verdict after every deal.
bool everClaimsALead(Contest contest)
{
    ArenaProcesses processes;
    while (!contest.isFinished()) {
        contest.play(1, processes, {});
        if (claimsALead(contest))
            return true;
    }
    return false;
}

/// A two-seat league in which each pair plays as `winnerOf(home, away, game)` says: 0 for the home
/// agent, 1 for the away agent.
template <class WinnerOf>
Contest scriptedLeague(int members, WinnerOf winnerOf)
{
    Contest league = leagueOf("triad", 2, members, 2000);
    while (!league.isFinished()) {
        addMadeUpDeal(league, [&](const Contest::Bout& bout, std::uint64_t game) {
            std::vector results(2, Result::Loss);
            results[bout.plan.seatOf(winnerOf(bout.home, bout.away, game), game)] = Result::Win;
            return results;
        });
    }
    return league;
}

} // namespace

/// How often verdicts are wrong, and how often a real lead is missed. Each test prints its rates.
class ArenaVerdictTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void equalAgentsSeldomGetAVerdictHoweverOftenItIsRead()
    {
        const auto match = [](const char* game, const std::vector<std::string>& agents,
                              std::uint64_t games) {
            return Contest::match(setupOf(game, agents), games);
        };
        const std::vector<std::string> pair = differentAgents(2);
        std::vector<std::string> oneAmongSeven(8, "random");
        oneAmongSeven.front() = "mcts";
        const std::vector<std::tuple<const char*, Contest, Chances>> trials{
            {"match, 3 deals", match("triad", pair, 6), {}},
            {"match, 10 deals", match("triad", pair, 20), {}},
            {"match, 100 deals", match("triad", pair, 200), {.luck = 0.3, .draw = 0.2}},
            {"match, mostly settled by the deal", match("triad", pair, 100), {.luck = 0.9}},
            {"one among three", match("capsa", {"mcts", "plain", "plain", "plain"}, 40), {}},
            {"one among seven", match("kartu100", oneAmongSeven, 80), {}},
            {"four different agents", match("capsa", differentAgents(4), 80), {.luck = 0.3}},
            {"teams",
             match("bang", {"mcts", "mcts", "blind", "blind", "blind"}, 100),
             {.luck = 0.4, .team = 0.7}},
            {"sweep of 2", sweepOf("triad", 2, 2, 60), {.draw = 0.2}},
            {"sweep of 6", sweepOf("triad", 2, 6, 20), {}},
            {"sweep with fixed roles", sweepOf("tolak", 2, 2, 30), {.luck = 0.5}},
            {"league of 2", leagueOf("triad", 2, 2, 60), {}},
            {"league of 2 at four seats", leagueOf("capsa", 4, 2, 80), {}},
            {"league of 4", leagueOf("triad", 2, 4, 40), {.draw = 0.2}},
            {"league with fixed roles", leagueOf("tolak", 2, 3, 30), {.luck = 0.5}}};

        constexpr int runs = 1000;
        Rng rng(1);
        for (const auto& [name, fresh, chances] : trials) {
            int wrong = 0;
            for (int run = 0; run < runs; ++run) {
                Contest contest = fresh;
                bool hasErred = false;
                while (!contest.isFinished() && !hasErred) {
                    addEqualDeal(contest, chances, rng);
                    hasErred = claimsALead(contest);
                }
                wrong += hasErred ? 1 : 0;
            }
            qInfo("%s: %.1f%%", name, 100.0 * wrong / runs);
            QVERIFY2(wrong <= runs / 20, name);
        }
    }

    void aLongRunCanBeWatchedThroughout()
    {
        constexpr int runs = 1000;
        constexpr int deals = 1000;
        Rng rng(2);
        int early = 0;
        int wrong = 0;
        for (int run = 0; run < runs; ++run) {
            ScoreDifference lead(1);
            bool hasErred = false;
            for (int deal = 0; deal < deals; ++deal) {
                hasErred = hasErred || lead.edge(Look::Interim, 2) != Edge::TooClose;
                const auto first = static_cast<double>(rng.below(2));
                lead.add(first - static_cast<double>(rng.below(2)));
            }
            early += hasErred ? 1 : 0;
            wrong += hasErred || lead.edge(Look::Final, 2) != Edge::TooClose ? 1 : 0;
        }
        qInfo("while running: %.1f%%; in all: %.1f%%", 100.0 * early / runs, 100.0 * wrong / runs);
        QVERIFY(early <= runs / 100 && wrong <= runs / 20);
    }

    void equalAgentsSeldomGetAVerdictInRealGames()
    {
        const std::array types{randomType<1>(), randomType<2>()};
        const std::vector<AgentSpec> twins{{&types.front(), {}}, {&types.back(), {}}};
        constexpr int runs = 100;
        int contests = 0;
        int wrong = 0;
        for (const auto& [game, seats] : {std::pair("triad", 2), std::pair("capsa", 4),
                                          std::pair("tolak", 2), std::pair("bang", 4)}) {
            Setup setup = setupOf(game, std::vector<std::string>(seats, "random"));
            std::ranges::fill(setup.seats, twins.back());
            setup.seats.front() = twins.front();
            for (setup.seed = 0; setup.seed < runs; ++setup.seed) {
                // A match with fixed roles has no verdict.
                const bool isLeague = setup.entry->info().hasFixedRoles || setup.seed % 4 == 0;
                ++contests;
                if (everClaimsALead(isLeague ? Contest::league(setup, twins, 40)
                                             : Contest::match(setup, 40)))
                    ++wrong;
            }
        }
        qInfo("%d of %d matches and leagues", wrong, contests);
        QVERIFY(wrong > 0 && wrong <= contests / 20);
    }

    void aClearLeadOverThreeCopiesIsCalled()
    {
        int called = 0;
        for (Seed seed = 1; seed <= 30; ++seed) {
            const ArenaPlan plan{setupOf("capsa", {"genetic", "plain", "plain", "plain"}, seed), 40,
                                 2};
            const Text verdict = verdictOf(plan, runArena(plan), std::vector(4, Text::plain("A")));
            called += verdict.english().starts_with("A is better") ? 1 : 0;
        }
        qInfo("called in %d runs of 30", called);
        QVERIFY(called >= 24);
    }

    void theIntervalOfALeadCoversTheTruth()
    {
        // One agent wins each game with this chance, and three copies of another share the rest.
        for (const auto& [chance, games] :
             {std::pair(0.57, 40), std::pair(0.35, 200), std::pair(0.1, 80)}) {
            constexpr int runs = 2000;
            const Contest fresh =
                Contest::match(setupOf("capsa", {"genetic", "plain", "plain", "plain"}), games);
            const double truth = chance - (1 - chance) / 3;
            Rng rng(3);
            int covered = 0;
            for (int run = 0; run < runs; ++run) {
                Contest match = fresh;
                while (!match.isFinished()) {
                    addMadeUpDeal(match, [&rng, wins = chance](const Contest::Bout& bout,
                                                               std::uint64_t game) {
                        const int winner =
                            uniform(rng) < wins ? 0 : 1 + static_cast<int>(rng.below(3));
                        std::vector results(4, Result::Loss);
                        results[bout.plan.seatOf(winner, game)] = Result::Win;
                        return results;
                    });
                }
                const Contest::Bout& bout = match.bouts().front();
                const auto [low, high] =
                    differenceOf(bout.plan, bout.result, 0, 1).interval(Look::Final, 2);
                covered += low <= truth && truth <= high ? 1 : 0;
            }
            qInfo("%d games at %.2f: %.1f%% covered", games, chance, 100.0 * covered / runs);
            QVERIFY(covered >= runs * 94 / 100 && covered <= runs * 98 / 100);
        }
    }

    void pooledCopiesGiveTheDifferenceOfEachDeal()
    {
        const ArenaPlan plan{setupOf("bang", {"bayes", "random", "bayes", "random", "blind"}), 100};
        ArenaResult whole = ArenaResult::emptyFor(plan);
        ScoreDifference direct((0.5 + 0.5) / 5);
        for (std::uint64_t deal = 0; deal < plan.deals(); ++deal) {
            ArenaResult one = ArenaResult::emptyFor(plan);
            runDeals(plan, {deal, deal + 1}, one);
            const auto score = [&one](int agent) { return one.agents[agent].score(); };
            direct.add((score(0) + score(2) - score(1) - score(3)) / 2);
            whole.add(one);
        }
        for (const Look look : {Look::Interim, Look::Final}) {
            QCOMPARE(differenceOf(plan, whole, 0, 1).interval(look, 3).low,
                     direct.interval(look, 3).low);
        }
    }

    void identicalDealsLeaveSomeDoubt()
    {
        const auto afterDeals = [](int deals, double difference) {
            return ScoreDifference(1, deals, deals * difference, deals * difference * difference);
        };
        QCOMPARE(afterDeals(3, 1).edge(Look::Final, 2), Edge::TooClose);
        QCOMPARE(afterDeals(6, 1).edge(Look::Final, 2), Edge::Ahead);
        QCOMPARE(afterDeals(10, -1).edge(Look::Interim, 2), Edge::TooClose);
        QCOMPARE(afterDeals(25, -1).edge(Look::Interim, 2), Edge::Behind);
        // Student's t for 9 degrees of freedom and a tail of 2% is 2.398.
        QVERIFY(std::abs(afterDeals(10, 0).interval(Look::Final, 2).high - 2.398 / std::sqrt(90))
                < 0.002);
    }

    void aLeaguesVerdictFollowsItsCrossTable()
    {
        // The first agent narrowly beats both others, while the second crushes the third.
        const Contest upset = scriptedLeague(
            3, [](int home, int, std::uint64_t game) { return home == 1 || game % 5 < 3 ? 0 : 1; });
        QCOMPARE(upset.edgeOf(0, 1), Edge::Ahead);
        VERIFY_CONTAINS(upset.verdict(), "playouts=10 beats every other agent, although");

        // The first two are level with each other, though only the first crushes the third.
        const Contest level = scriptedLeague(3, [](int home, int away, std::uint64_t game) {
            return (home == 0 && away == 2) || game % 4 < 2 ? 0 : 1;
        });
        QCOMPARE(level.edgeOf(0, 1), Edge::TooClose);
        VERIFY_CONTAINS(level.verdict(), "Too close to call");

        const Contest circle =
            scriptedLeague(3, [](int home, int away, std::uint64_t) { return away - home - 1; });
        QCOMPARE(circle.edgeOf(2, 0), Edge::Ahead);
        VERIFY_CONTAINS(circle.verdict(), "There is no winner");
    }
};

QTEST_APPLESS_MAIN(ArenaVerdictTest)
#include "arena_verdict_test.moc"
