#include "ai/evaluation/debug/breakpoint.h"
#include "ai/evaluation/debug/worst_decisions.h"
#include "ai/trace/kinds/comparison.h"
#include "ai/trace/kinds/read_traces.h"
#include "ai/trace/kinds/trace_export.h"
#include "tests/support/agent_kit.h"

#include <ranges>
#include <set>

using namespace glasstable;
using namespace glasstable::test;

namespace {

TracePtr readBack(const Json& trace, const Observation& observation)
{
    return readTraces(JsonField(Json::array({trace})), observation).front();
}

Judgement judgeLast(const Timeline& game)
{
    return judge(game, game.current(), 10, {});
}

} // namespace

/// Reading another program's traces, and finding where an agent goes wrong.
class ReviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyKindOfTraceReadsBackAsItWasWritten()
    {
        std::set<std::string_view> kinds;
        for (const auto& [observation, trace] : sampleTraces()) {
            const TracePtr read = readBack(trace->toJson(), observation);
            Json written = trace->toJson();
            // A trace that names no position is read as a trace of the requested position.
            if (!written.contains("position"))
                written.update({{"position", read->toJson()["position"]}, {"imagined", false}});
            QCOMPARE(Json::diff(written, read->toJson()).dump(), "[]");
            QVERIFY(!compare({"deal", {}, 0, {read}}, {"deal", {}, 0, {trace}}, *triadEntry().game)
                         .difference);
            kinds.insert(trace->kind());
        }
        QCOMPARE(kinds.size(), 8U);
    }

    void aDamagedTraceIsRefusedOrCanBeNarratedAndCompared()
    {
        Rng rng(8);
        int refused = 0;
        int taken = 0;
        for (const auto& [observation, trace] : sampleTraces()) {
            for (int trial = 0; trial < 150; ++trial) {
                Json damaged = trace->toJson();
                damage(damaged, rng);
                TracePtr read;
                if (!refusalOf([&, &known = observation] {
                         read = readBack(damaged, known);
                     }).empty()) {
                    ++refused;
                    continue;
                }
                for (const std::string& move : observation.moves)
                    read->whyNot(move).english();
                QVERIFY(!tableOf(*read, std::nullopt, false).columns.empty());
                const std::string& move = observation.moves.front();
                compare({move, {}, 0, {read}}, {move, {}, 0, {trace}}, *observation.game);
                ++taken;
            }
        }
        QVERIFY(refused > 300 && taken > 300);
    }

    void otherKindsOfTraceAreComparedToo()
    {
        const auto difference = [](const Timeline& game, const char* agent, const char* reference) {
            return compare(decide(game, agent), decide(game, reference), game.setup().game())
                .difference.value();
        };
        const Timeline kartu =
            position("kartu100", "", "'total': 50, 'hand': " + cards("2D 9H QS KS"));
        QVERIFY(!difference(kartu, "defensive", "aggressive").places[0].move.empty());
        const Timeline capsa = newGame("capsa", {}, {}, 1);
        VERIFY_CONTAINS(difference(capsa, "genetic:mutation_rate=90", "genetic").explanation,
                        "Generation 1: Mutation");
        const Timeline triad = triadPosition("", triadMiddle);
        VERIFY_CONTAINS(
            difference(triad, "mcts:playouts=200", "mcts:playouts=200,exploration=5").explanation,
            "The traces first differ on the move");
        QCOMPARE(difference(triad, "minimax", "alphabeta").name(), "missed-cut");
        QCOMPARE(difference(triad, "alphabeta", "minimax").name(), "other");
    }

    void triadLossesAreExact()
    {
        const Timeline start = triadPosition("", triadMiddle);
        const MoveValues values =
            triadEntry().analysis.valueMoves(*start.state().view(Observers::all()), {});
        const auto chanceOf = [](int value) { return (int{value > 0} + int{value >= 0}) / 2.0; };
        const int best = std::ranges::max(values | std::views::values);
        int mistakes = 0;
        for (const auto& [move, value] : values) {
            Timeline game = start;
            game.play(move, {});
            const Judgement judged = judgeLast(game);
            QCOMPARE(judged.loss, chanceOf(best) - chanceOf(value));
            QCOMPARE(judged.margin, 0.0);
            mistakes += judged.isMistake() ? 1 : 0;
        }
        QVERIFY(mistakes > 0 && mistakes < std::ssize(values));
    }

    void aForcedResultIsNamedAndIsNoChance()
    {
        const std::array<std::string, 3> names{"loss", "draw", "win"};
        std::set<std::string> named;
        for (Seed seed = 1; seed <= 6; ++seed) {
            Timeline game = triadGame({}, {}, seed);
            Rng rng(seed);
            playRandomly(game, 9, rng);
            std::vector<NodeId> choices = choicesOf(game);
            choices.erase(choices.begin(), choices.begin() + 3);
            const std::vector<Judgement> judged = judgeAll(game, choices, 1, {});
            QVERIFY(commonMeasure(judged) == Appraisal::Measure::ForcedResult);
            for (const Judgement& each : judged) {
                const std::string result = each.valueLeftInWords().english();
                QCOMPARE(result, names.at(std::lround(2 * *each.chanceLeft())));
                VERIFY_CONTAINS(each.inWords(game.setup()), asQString("a " + result));
                QVERIFY(!asQString(each.inWords(game.setup())).contains('%'));
                QCOMPARE(asQString(each.lossHeadline()).startsWith("Turned"), each.isMistake());
                named.insert(result);
            }
            for (const TurningPoint& point : turningPoints(judged, game.setup()))
                QVERIFY(!asQString(point.words).contains('%'));
        }
        QCOMPARE(named.size(), 3U);
    }

    void aMeanThatCountsDrawsIsAnExpectedScore()
    {
        Timeline hidden = triadGame({"open=false"}, {}, 1);
        Rng rng(1);
        playRandomly(hidden, 6, rng);
        QVERIFY(judgeLast(hidden).measure == Appraisal::Measure::ExpectedScore);

        // Accepting draws if the box holds 5,000, and otherwise wins.
        Timeline offer = position("tolak", "", "'remaining': [1000, 5000], 'offer': 5000");
        play(offer, "accept");
        VERIFY_CONTAINS(judgeLast(offer).inWords(offer.setup()), "The expected score is 75%");
    }

    void aLastOfferIsJudgedOnTheOddsAndNotOnTheBox()
    {
        Timeline game = position("tolak", "", "'remaining': [1000, 5000], 'offer': 9000");
        play(game, "reject");
        QCOMPARE(judgeLast(game).loss, 1.0);
        VERIFY_CONTAINS(judgeLast(game).inWords(game.setup()), "was a win. Now it is a loss");
    }

    void aChoiceIsJudgedOnWhatItsSeatKnew()
    {
        std::set<std::pair<double, double>> verdicts;
        for (const char* other : {"2H 2S AS", "4D 4C 6D"}) {
            Timeline game = position(
                "capsa", "", "'hands': [" + cards("3D 3S 5H 2D") + ", " + cards(other) + "]");
            play(game, "3D");
            const Judgement judged = judgeLast(game);
            QVERIFY(judged.isMistake() && judged.margin > 0);
            verdicts.emplace(judged.loss, judged.margin);
        }
        QCOMPARE(verdicts.size(), 1U);
    }

    void everyGameIsReviewedTheSameOnAnyNumberOfThreads()
    {
        for (const GameEntry& entry : catalog().games) {
            if (!entry.analysis.appraise)
                continue;
            Timeline game = newGame(entry.info().id, {},
                                    std::vector<std::string>(entry.info().minSeats, "random"), 6);
            playAgents(game, {});
            std::vector<NodeId> choices = choicesOf(game);
            choices.erase(choices.begin(),
                          choices.end() - std::min<std::ptrdiff_t>(std::ssize(choices), 24));
            const std::vector<Judgement> judged = judgeAll(game, choices, 2, {});
            QVERIFY(std::ranges::equal(judged, judgeAll(game, choices, 2, {.threads = 3}), {},
                                       &Judgement::loss, &Judgement::loss));
            for (const Judgement& each : judged)
                QVERIFY(each.chanceLeft().value_or(0) > -1e-9
                        && each.chanceLeft().value_or(0) < 1 + 1e-9);
            QVERIFY2(std::ranges::any_of(
                         judged, [](const Judgement& each) { return each.chance.has_value(); }),
                     entry.info().id.c_str());
            QVERIFY(turningPoints(judged, game.setup()).size() <= 3);
        }
    }

    void turningPointsAreMistakesFirstAndThenSwings()
    {
        const Setup setup = triadGame({}, {}, 1).setup();
        const auto at = [](int ply, double chance, double loss, double margin) {
            return Judgement{{chance, loss, margin}, ply, ply, 0, {"1111@1", "1111@2"}};
        };
        const auto points =
            turningPoints({at(1, 0.5, 0.1, 0.01), at(2, 0.4, 0.2, 0.3), at(3, 0.9, 0, 0),
                           at(4, 0.8, 0, 0), at(5, 0.8, 0.3, 0.1)},
                          setup);
        QCOMPARE(points.size(), 3U);
        VERIFY_CONTAINS(points[0].words, "was 50%. Now it is 40%, which is 10 ± 1 points less");
        VERIFY_CONTAINS(points[1].words, "raised Blue's expected score from 20% to 90%");
        QCOMPARE(points[2].node, 5);
    }

    void theWorstDecisionsDoNotDependOnHowTheRunIsSplit()
    {
        const Setup setup = Setup::parse(triadEntry(), {}, {"random", "solver"}, 1);
        WorstDecisions whole(3);
        whole.search({setup, 6, 2}, *setup.seats[0], 6, 1);
        WorstDecisions inParts(3);
        for (int part = 0; part < 3; ++part)
            inParts.search({setup, 6, 1}, *setup.seats[0], 2, 1);
        QCOMPARE(whole.entries().size(), 3U);
        QVERIFY(std::ranges::equal(whole.entries(), inParts.entries(), {},
                                   &WorstDecisions::Entry::game, &WorstDecisions::Entry::game));
        const auto& [game, judgement, timeline, horizon] = whole.entries().front();
        QVERIFY((*timeline)[timeline->current()].chooser.agent == setup.seats[0]);
        QCOMPARE(judgeLast(*timeline).loss, judgement.loss);

        WorstDecisions ofSolver(3);
        ofSolver.search({setup, 2}, *setup.seats[1], 2, 1);
        QVERIFY(ofSolver.decisions() > 0 && ofSolver.mistakes() == 0);
    }

    void aCorrectSearchesMistakesAreAllBeyondItsHorizon()
    {
        const Setup setup = Setup::parse(triadEntry(), {}, {"alphabeta:depth=2", "solver"}, 1);
        WorstDecisions worst(10);
        worst.search({setup, 6, 2}, *setup.seats[0], 6, 1);
        QVERIFY(worst.mistakes() > 0);
        QCOMPARE(worst.mistakesBeyondHorizon(), worst.mistakes());
        VERIFY_CONTAINS(worst.entries().front().horizon.value().inWords(), "depth 2 could play");

        const Timeline middle = triadPosition("", triadMiddle);
        const Observation known = middle.observation(Timeline::root, 1);
        const auto isBeyond = [&](const std::string& move) {
            return checkHorizon(triadEntry(), *setup.seats[0], known, move, {}).value().isBeyond;
        };
        QVERIFY(isBeyond(decide(middle, "alphabeta:depth=2").move));
        QVERIFY(!std::ranges::all_of(known.moves, isBeyond));
    }

    void eachKindOfBreakpointTriggersOnlyWhenItShould()
    {
        using Kind = Breakpoint::Kind;
        Timeline game = position("tolak", "", "'remaining': [1000, 5000], 'offer': 9000");
        const auto hits = [&game](const Breakpoint& breakpoint) {
            return !breakpoint.whyHit(game, game.current(), {}).isEmpty();
        };
        QVERIFY(hits({Kind::ToMove}) && hits({Kind::ToMove, 0}) && !hits({Kind::ToMove, 1}));
        const Player solver = game.setup().entry->agent("solver");
        for (const bool rejects : {true, false}) {
            game.playFrom(Timeline::root, rejects ? "reject" : "accept", {});
            QCOMPARE(hits({Kind::Plays, 0, "Reject"}), rejects);
            QCOMPARE(hits({Kind::Plays, {}, "ject"}), rejects);
            QCOMPARE(hits({Kind::Disagrees, 0, {}, solver}), rejects);
            QCOMPARE(hits({Kind::Loses, 0, {}, {}, 99}), rejects);
            QVERIFY(!hits({Kind::Loses, 1}) && !hits({Kind::ToMove}));
        }
    }
};

QTEST_GUILESS_MAIN(ReviewTest)
#include "review_test.moc"
