#include "ai/evaluation/debug/coaching.h"
#include "ai/evaluation/debug/deciding_step.h"
#include "ai/trace/candidates/candidates_narrator.h"
#include "ai/trace/grid/grid_narrator.h"
#include "ai/trace/kinds/trace_kinds.h"
#include "core/triad/rules.h"
#include "tests/support/agent_kit.h"

#include <QRegularExpression>

using namespace glasstable;
using namespace glasstable::test;

namespace {

Timeline randomGame(const GameEntry& entry, Seed seed)
{
    Timeline game = newGame(entry.info().id, {},
                            std::vector<std::string>(entry.info().minSeats, "random"), seed);
    playAgents(game, {});
    return game;
}

int decidingStep(const Decision& decision)
{
    return decidingPlace(decision.traces, decision.move).value().step.value();
}

} // namespace

/// What Review and the Why? button tell a player.
class CoachingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHopelessCapsaDealIsJudgedByItsPenalty()
    {
        // Each opponent holds one card, so a single usually ends the deal at once.
        Timeline game = position("capsa", "",
                                 "'hands': [" + cards("3D 3S 4D 5H 6C 8D 9H TS QD KC") + ", "
                                     + cards("2S") + ", " + cards("2H") + ", " + cards("2C") + "]");
        play(game, "3D");
        const Coaching coaching = findMistakes(game, choicesOf(game), {});
        const CoachedMove& mistake = coaching.mistakes.at(0);
        QVERIFY(!judge(game, game.current(), defaultEffort, {}).isMistake());
        QVERIFY(mistake.measure == Appraisal::Measure::Points);
        QCOMPARE(mistake.moves.best, "3D 3S");
        VERIFY_CONTAINS(mistake.comparison(), "shrinks from 10 cards to 8");
        VERIFY_CONTAINS(mistake.comparison(), "points, and yours costs");
        QVERIFY(corrects(judgeTry(game, mistake, "3D 3S", {}), mistake));
        QVERIFY(!corrects(judgeTry(game, mistake, "3D", {}), mistake));
    }

    void aTriadReasonNamesTheCardsThatReallyFlip()
    {
        int flips = 0;
        for (Seed seed = 1; seed <= 4; ++seed) {
            Timeline game = randomGame(triadEntry(), seed);
            std::vector<NodeId> choices = choicesOf(game);
            choices.erase(choices.begin(), choices.begin() + 3);
            for (const CoachedMove& mistake : findMistakes(game, choices, {}).mistakes) {
                const QStringList halves = asQString(mistake.played.effect).split("best answer");
                game.playFrom(mistake.node, mistake.played.reply, Chooser::person());
                for (const int half : {0, 1}) {
                    const TimelineNode& node = game[half == 0 ? mistake.node : game.current()];
                    const ViewPtr view = node.state->view(Observers::all());
                    const int before = flips;
                    for (const EventPtr& event : node.events()) {
                        if (const auto* flip =
                                std::get_if<triad::Flipped>(&event->as<triad::Event>())) {
                            const triad::Card card =
                                view->as<triad::View>().board.cards[flip->cell];
                            VERIFY_CONTAINS(halves.at(half),
                                            asQString(triad::findInSet(card)->name));
                            ++flips;
                        }
                    }
                    QCOMPARE(halves.at(half).contains("flips no card"), flips == before);
                }
            }
        }
        QVERIFY(flips > 0);
    }

    void aTriadReasonNamesTheWeakSideAndTheFinalScore()
    {
        int weakSides = 0;
        for (Seed seed = 1; seed <= 4; ++seed) {
            const Timeline game = randomGame(triadEntry(), seed);
            std::vector<NodeId> choices = choicesOf(game);
            choices.erase(choices.begin(), choices.begin() + 3);
            for (const CoachedMove& mistake : findMistakes(game, choices, {}).mistakes) {
                const AnyState& before = *game[game[mistake.node].parent.value()].state;
                const MoveValues values =
                    triadEntry().analysis.valueMoves(*before.view(Observers::all()), {});
                for (const auto& [move, words] : {std::pair(mistake.moves.played, mistake.played),
                                                  std::pair(mistake.moves.best, mistake.best)}) {
                    const int own = 5 + static_cast<int>(values.at(move)) / 2;
                    VERIFY_CONTAINS(words.effect,
                                    QString("The game ends %1 to %2.").arg(own).arg(10 - own));
                    weakSides +=
                        asQString(words.effect)
                                .contains(QRegularExpression("side of .* beats its .* win it back"))
                            ? 1
                            : 0;
                }
            }
        }
        QVERIFY(weakSides > 0);
    }

    void aBangReasonSaysWhatIsAtStakeAndQuotesNoRule()
    {
        const Timeline game = position(
            "bang", "",
            "'players': 4, 'seats': [{'role': 'sheriff', 'character': 'sid-ketchum', 'life': 1, "
            "'hand': ['beer-6H', 'mustang-8H', 'bang-2C']}, {'character': 'bart-cassidy'}, "
            "{'character': 'black-jack'}, {'character': 'willy-the-kid'}]");
        const auto effectOf = [&game](const std::string& move) {
            return game.setup().entry->analysis.coach.describeEffect(
                game.observation(game.current(), 0), move, {});
        };
        VERIFY_CONTAINS(effectOf("end"), "1 of 5, and you are within reach of Red, Pink.");
        VERIFY_CONTAINS(effectOf("end"), "You hold a Beer");
        QCOMPARE(effectOf("mustang-8H").english(),
                 "This move takes you out of reach of Red, Pink.");
        QCOMPARE(effectOf("beer-6H").english(), "Your lives rise from 1 to 2.");
        QCOMPARE(nameForPlayer(game, game.current(), "pay mustang-8H").english(),
                 "regain a life by discarding Mustang and another card");
    }

    void everyMoveThatCanBeJudgedHasANameAndAnEffect()
    {
        for (const GameEntry& entry : catalog().games) {
            if (!entry.analysis.appraise)
                continue;
            const Timeline game = randomGame(entry, 6);
            for (const NodeId id : choicesOf(game)) {
                const NodeId before = game[id].parent.value();
                const Observation seen = game.observation(before, game[id].mover);
                for (const std::string& move : {game[id].move, seen.moves.back()}) {
                    const QString name = asQString(nameForPlayer(game, before, move));
                    QVERIFY2(!name.contains("n =") && !name.startsWith("the "), qPrintable(name));
                    const bool isBox = name.contains(" box ");
                    QCOMPARE(entry.analysis.coach.describeEffect(seen, move, {}).isEmpty(), isBox);
                }
            }
        }
    }

    void noLevelsReasonUsesItsAlgorithmsTerms()
    {
        const QRegularExpression jargon(
            "n = |by rule|TPK|node|[Pp]run|scores|sampled|playout|%\\d");
        for (const GameEntry& entry : catalog().games) {
            const Timeline game = randomGame(entry, 3);
            const std::vector<NodeId> choices = choicesOf(game);
            for (const GameEntry::Level& level : entry.levels) {
                for (std::size_t index = choices.size() / 2;
                     index < std::min(choices.size(), choices.size() / 2 + 3); ++index) {
                    const TimelineNode& node = game[choices[index]];
                    const Decision decision =
                        entry.agent(level.agent)
                            .create()
                            ->decide(game.observation(node.parent.value(), node.mover),
                                     {.tracing = true});
                    const QString reason =
                        asQString(reasonForPlayer(game.setup(), node.mover, decision));
                    QVERIFY2(!reason.isEmpty() && !reason.contains(jargon), qPrintable(reason));
                }
            }
        }
    }

    void aSearchIsRetoldWithItsOwnDepthAndValue()
    {
        const Timeline game = triadPosition("", triadMiddle);
        const Decision decision = decide(game, "alphabeta:depth=2");
        const int value = traceOf<TreeTrace>(decision)[TreeTrace::root].value;
        const Text reason = reasonForPlayer(game.setup(), 0, decision);
        VERIFY_CONTAINS(reason, "looked 2 moves ahead");
        VERIFY_CONTAINS(
            reason,
            value == 0
                ? QString("level")
                : QString("%1 cards %2").arg(std::abs(value)).arg(value > 0 ? "ahead" : "behind"));
    }

    void eachKindOfTraceHasADecidingStep()
    {
        const Decision greedy = decide(
            position("kartu100", "", "'total': 50, 'hand': " + cards("2D 9H QS KS")), "defensive");
        QVERIFY(CandidatesNarrator(traceOf<CandidatesTrace>(greedy))
                    .steps()
                    .at(decidingStep(greedy))
                    .part
                == CandidatesTrace::Objective);

        const Decision evolved = decide(newGame("capsa", {}, {}, 1), "genetic");
        const auto& run = traceOf<PopulationTrace>(evolved);
        const int birth = decidingStep(evolved);
        QVERIFY(birth + 1 < std::ssize(run.snapshots));
        QCOMPARE(run[run.fittestIn(birth)].fitness, run[run.winner()].fitness);

        const Decision played = decide(triadPosition("", triadMiddle), "mcts:playouts=200");
        const auto& playouts = traceOf<MctsTrace>(played);
        const int lead = decidingStep(played);
        for (int step = lead; step < std::ssize(playouts.steps); ++step)
            QCOMPARE(playouts.ranking(step).front(), playouts.chosen);
        QVERIFY(playouts.ranking(lead - 1).front() != playouts.chosen
                || playouts.steps[lead - 1].tallies[playouts.chosen].visits == 0);

        const Decision answered =
            decide(position("tolak", "", "'remaining': [1000, 5000], 'offer': 9000"), "tpk");
        QVERIFY(GridNarrator(traceOf<GridTrace>(answered)).steps().at(decidingStep(answered))
                == GridNarrator::Step::Pruned);
    }
};

QTEST_GUILESS_MAIN(CoachingTest)
#include "coaching_test.moc"
