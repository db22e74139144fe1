#include "ai/kartu100/draw_problem.h"
#include "ai/tolak/solver.h"
#include "core/kartu100/dealer.h"
#include "core/kartu100/rules.h"
#include "core/tolak/rules.h"
#include "tests/support/helpers.h"
#include "tests/support/tolak_kit.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <map>
#include <set>

// Chance outcomes, and the expectimax agents of the two games that have them.
using namespace glasstable;
using namespace glasstable::test;

namespace {

using kartu100::DrawProblem;
using kartu100::KartuRules;
using tolak::TolakRules;

ViewPtr moversView(const Timeline& game)
{
    return game.state().view(Observers::of(game.state().actor().value()));
}

/// Whether something with this probability could plausibly happen `count` times in `trials`.
bool isPlausible(int count, int trials, double probability)
{
    const double spread = std::sqrt(trials * probability * (1 - probability));
    return std::abs(count - trials * probability) <= 5 * spread + 2;
}

/// Plays a move in many determinizations, and compares the results with the listed outcomes.
template <Rules R, class Tidy>
void compareWithSampling(const typename R::View& view, const typename R::Move& move, Rng& rng,
                         Tidy tidy)
{
    constexpr int trials = 2000;
    const auto outcomes = R::outcomes(view, move);
    std::vector<int> counts(outcomes.size());
    for (int trial = 0; trial < trials; ++trial) {
        auto state = R::sample(view, rng);
        Chance chance(rng.next());
        R::apply(state, move, chance, nullptr);
        const auto found =
            std::ranges::find(outcomes, tidy(R::view(state, Observers::of(view.toMove))),
                              &ChanceOutcome<typename R::View>::view);
        QVERIFY2(found != outcomes.end(), R::toJson(view).dump().c_str());
        ++counts[found - outcomes.begin()];
    }
    for (std::size_t index = 0; index < outcomes.size(); ++index)
        QVERIFY2(isPlausible(counts[index], trials, outcomes[index].probability),
                 outcomes[index].name.english().c_str());
}

/// Plays at random, and returns each state in which a seat is to move.
template <Rules R>
std::vector<typename R::State> statesOfGame(const typename R::Config& config, Rng& rng)
{
    std::vector<typename R::State> states;
    Chance chance(rng.next());
    for (auto state = R::start(config, chance); R::actor(state);) {
        states.push_back(state);
        typename R::MoveList moves;
        R::legal(state, moves);
        R::apply(state, moves[rng.below(moves.size())], chance, nullptr);
    }
    return states;
}

kartu100::Config kartuConfig(int game)
{
    return {.seats = 2 + game % 3,
            .decks = game % 4 == 3 ? 2 : 1,
            .start = 70,
            .fullSet = game % 2 == 0,
            .jokers = game % 4 >= 2,
            .cover = game % 5 == 2};
}

Timeline offerFor(const std::vector<tolak::Money>& closed, tolak::Money offer,
                  const std::string& rules = "")
{
    return position("tolak", rules,
                    "'remaining': " + Json(closed).dump() + ", 'offer': " + std::to_string(offer));
}

/// Small amounts make many ties, between offers and amounts and between amounts.
Timeline randomOffer(int boxes, Rng& rng, const std::string& rules = "")
{
    const std::size_t range = rng.below(2) == 0 ? 12 : 5000;
    std::vector<tolak::Money> closed(boxes);
    for (tolak::Money& value : closed)
        value = 1 + static_cast<tolak::Money>(rng.below(range));
    return offerFor(closed, static_cast<tolak::Money>(rng.below(range)), rules);
}

double valueOf(const Decision& decision, const char* move)
{
    const auto& tree = traceOf<TreeTrace>(decision);
    return tree[tree.child(TreeTrace::root, move).value()].value;
}

/// The contestant's expected utility after a move, from the rules' own outcomes, one box at a time.
double utilityByTheRules(const tolak::View& view, const tolak::Move& move, double power)
{
    double sum = 0;
    for (const auto& [probability, next, name] : TolakRules::outcomes(view, move)) {
        tolak::MoveList moves;
        TolakRules::legal(next, moves);
        const auto valueAfter = [&, &from = next](const tolak::Move& each) {
            return utilityByTheRules(from, each, power);
        };
        double value = 0;
        if (next.isOver()) {
            value = std::pow(static_cast<double>(next.verdict(0).money), power);
        } else if (next.phase == tolak::Phase::Answer) {
            value = std::max(valueAfter(moves[0]), valueAfter(moves[1]));
        } else if (next.phase == tolak::Phase::Open) {
            value = valueAfter(moves[0]);
        } else {
            for (int n = 0; n < tolak::offerChoices; ++n)
                value += valueAfter(moves[n]) / tolak::offerChoices;
        }
        sum += probability * value;
    }
    return sum;
}

/// Checks a chance node of Kartu 100 and, down to `depth`, one line of play below it.
void checkProbabilities(const DrawProblem& problem, DrawProblem::Position at, int depth, Rng& rng)
{
    for (; depth > 0 && !problem.isOver(at); --depth) {
        const auto moves = problem.moves(at);
        double sum = 0;
        std::set<std::string> notations;
        for (const DrawProblem::Move& move : moves) {
            QVERIFY(move.probability > 0);
            sum += move.probability;
            notations.insert(DrawProblem::name(move).notation);
        }
        QCOMPARE(notations.size(), moves.size());
        QVERIFY(problem.moverAt(at) == Mover::Max || std::abs(sum - 1) < 1e-12);
        at = problem.after(at, moves[rng.below(moves.size())]);
        QVERIFY(problem.evaluate(at) >= 0 && problem.evaluate(at) <= 1);
    }
}

} // namespace

class ChanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void kartuOutcomesAgreeWithSampling()
    {
        Rng rng(1);
        int rebuiltPiles = 0;
        for (int game = 0; game < 12 && !QTest::currentTestFailed(); ++game) {
            const auto states = statesOfGame<KartuRules>(kartuConfig(game), rng);
            for (const kartu100::State& state : states) {
                if (!state.drawPile.empty() && rng.below(states.size()) >= 3)
                    continue;
                rebuiltPiles += state.drawPile.empty() ? 1 : 0;
                kartu100::MoveList moves;
                KartuRules::legal(state, moves);
                compareWithSampling<KartuRules>(
                    KartuRules::view(state, Observers::of(state.toMove)),
                    moves[rng.below(moves.size())], rng, std::identity());
            }
        }
        QVERIFY(rebuiltPiles > 0);
    }

    void aKingMayLeaveTheNextPlayerStuck()
    {
        const Timeline game =
            position("kartu100", "'specials': 'core'",
                     "'players': 2, 'total': 50, 'hand': " + cards("KS QS JS 4S"));
        double wins = 0;
        Rng rng(1);
        const auto outcomes = moversView(game)->outcomes("KS");
        for (const auto& [probability, view, name] : outcomes)
            wins += view->sample(rng)->actor() ? 0 : probability;
        // Of the 48 unseen cards, 36 are ordinary.
        QCOMPARE(wins, 36.0 * 35 * 34 * 33 / (48 * 47 * 46 * 45));
        QCOMPARE(outcomes.size(), 96U);
        QCOMPARE(outcomes[0].name.english(), "Blue draws 2♦.");
        QCOMPARE(outcomes[1].name.english(), "Blue draws 2♦. Red can't play any card, and is out.");
    }

    void tolakOutcomesAgreeWithSampling()
    {
        using enum tolak::Mode;
        Rng rng(2);
        for (const tolak::Mode mode : {Plain, Duel, Pesta, Pesta, Arena, Arena}) {
            const auto states = statesOfGame<TolakRules>({mode}, rng);
            for (const tolak::State& state : states) {
                const bool isPicked = &state == &states.back() || rng.below(states.size()) < 4;
                if (!isPicked || state.awaitsSecondAnswer())
                    continue;
                tolak::MoveList moves;
                TolakRules::legal(state, moves);
                compareWithSampling<TolakRules>(
                    TolakRules::view(state, Observers::of(state.toMove)),
                    moves[rng.below(moves.size())], rng, withSpareBoxesSorted);
            }
        }
    }

    void equalAmountsAreOneOutcome()
    {
        const Timeline game = position("tolak", "", "'remaining': [7, 7, 7, 9]");
        const auto outcomes = moversView(game)->outcomes(game.state().legalMoves().front());
        QCOMPARE(outcomes.size(), 2U);
        QCOMPARE(outcomes[0].probability, 0.75);
        VERIFY_CONTAINS(outcomes[1].name, ": Rp 9.");
    }

    void otherGamesListACertainOutcomeOrRefuse()
    {
        for (const char* id : {"tictactoe", "triad", "capsa"}) {
            Timeline game = newGame(id, {}, {}, 1);
            const Observers mover = Observers::of(game.state().actor().value());
            const std::string move = game.state().legalMoves().front();
            const auto outcomes = moversView(game)->outcomes(move);
            game.play(move, Chooser::person());
            QCOMPARE(outcomes.size(), 1U);
            QCOMPARE(outcomes[0].probability, 1.0);
            QVERIFY(outcomes[0].view->equals(*game.state().view(mover)));
        }

        Timeline match = newGame("capsa", {"deals=2"}, {}, 1);
        Rng rng(1);
        while (match.state().legalMoves().front() != dealMove)
            playRandomly(match, 1, rng);
        VERIFY_CONTAINS(refusalOf([&] { moversView(match)->outcomes(dealMove); }),
                        "Capsa Banting cannot list the outcomes of deal");
    }

    void badRequestsForOutcomesAreRefused()
    {
        const Timeline game =
            position("kartu100", "", "'total': 99, 'hand': " + cards("KS 9S 8S 6S"));
        VERIFY_CONTAINS(refusalOf([&] { moversView(game)->outcomes("9S"); }), "over 100");
        for (const Observers others : {Observers::all(), Observers::of(1), Observers()})
            VERIFY_CONTAINS(refusalOf([&] { game.state().view(others)->outcomes("KS"); }),
                            "only from the view of the seat to move");

        Timeline party = offerFor({1, 2, 3, 4, 5}, 2, "'mode': 'pesta'");
        play(party, "reject");
        VERIFY_CONTAINS(refusalOf([&] { moversView(party)->outcomes("accept"); }), "secret answer");

        Timeline over = offerFor({1, 2}, 1);
        play(over, "accept");
        VERIFY_CONTAINS(refusalOf([&] { over.state().view({})->outcomes("accept"); }), "is over");
    }

    void expectimaxEqualsTheExactSolver()
    {
        Rng rng(3);
        for (int trial = 0; trial < 120; ++trial) {
            const char* formula = trial % 4 == 0 ? "'offer_base': 30, 'offer_step': 5" : "";
            const bool isArena = trial % 10 == 9;
            const int boxes = isArena ? 2 + trial / 6 : std::array{2, 5, 5, 8, 5, 11}[trial % 6];
            const Timeline game = randomOffer(boxes, rng, isArena ? "'mode': 'arena'" : formula);
            const auto view = viewOf<tolak::View>(game);
            const double accepting =
                tolak::chanceOnAccepting(view.closed(), view.offers.back().amount);
            const double rejecting = tolak::chanceOnRejecting(view, view.offers.back(), {});
            const Decision decision = decide(game, "expectimax");
            QCOMPARE(traceOf<TreeTrace>(decision).reachesEnd, isArena || boxes <= 8);
            QVERIFY(std::abs(valueOf(decision, "accept") - accepting) < 1e-12);
            QVERIFY(std::abs(valueOf(decision, "reject") - rejecting) < tolak::sameChance);
            if (std::abs(accepting - rejecting) > tolak::sameChance)
                QCOMPARE(decision.move, decide(game, "solver", false).move);
        }
    }

    void expectedUtilityEqualsBruteForceOnTheRules()
    {
        Rng rng(4);
        for (int trial = 0; trial < 12; ++trial) {
            const Timeline game = randomOffer(trial < 3 ? 2 : 5, rng);
            const int aversion = trial % 3 * 45;
            const Decision decision =
                decide(game, aversion == 0 ? "expectimax:utility=money"
                                           : "expectimax:utility=risk-averse,aversion="
                                                 + std::to_string(aversion));
            for (const char* move : {"accept", "reject"}) {
                const double expected = utilityByTheRules(
                    viewOf<tolak::View>(game), TolakRules::parse(move), 1 - aversion / 100.0);
                QVERIFY(std::abs(valueOf(decision, move) - expected) < 1e-8);
            }
        }
    }

    /// The table in docs/games.md.
    void theThreeUtilitiesDisagree()
    {
        const auto answers = [](const std::string& utility) {
            std::vector<std::string> moves;
            for (const auto& each :
                 readCases(readTextFile(sourcePath("tests/cases/tolak-utilities.jsonl")), "cases",
                           catalog()))
                moves.push_back(decide(each.timeline, "expectimax:utility=" + utility).move);
            return join(moves, " ");
        };
        QCOMPARE(answers("win"), "reject accept");
        QCOMPARE(answers("money"), "reject reject");
        QCOMPARE(answers("risk-averse"), "reject reject");
        QCOMPARE(answers("risk-averse,aversion=80"), "accept accept");
    }

    void theTraceSaysWhatAValueMeansAndWhereItIsEstimated()
    {
        const Timeline late = offerFor({16'000'000, 64'000'000}, 32'000'000);
        const Decision averse = decide(late, "expectimax:utility=risk-averse");
        QCOMPARE(traceOf<TreeTrace>(averse).valueMeaning.english(),
                 "utility (the money in millions of rupiah, to the power 0.50)");
        QCOMPARE(valueOf(averse, "reject"), 6.0);
        VERIFY_CONTAINS(averse.reason, "a sure Rp 36,000,000.");

        const Timeline early = offerFor({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}, 3);
        VERIFY_CONTAINS(decide(early, "expectimax").reason, "comes from the exact solver");
        const Decision greedy = decide(early, "expectimax:utility=money");
        VERIFY_CONTAINS(greedy.reason, "valued as keeping the box to the end");
        QCOMPARE(valueOf(greedy, "reject"), 6.0);
    }

    void aFrontierNodeOpensToItsOwnValue()
    {
        const std::vector<Decision> decisions{
            decide(offerFor({1, 2, 2, 40, 90}, 20), "expectimax:utility=risk-averse"),
            decide(position("kartu100", "'jokers': true",
                            "'players': 2, 'total': 96, 'hand': " + cards("KS 9S 8S 6S")),
                   "expectimax:depth=4")};
        for (const Decision& decision : decisions) {
            const auto& tree = traceOf<TreeTrace>(decision);
            int opened = 0;
            for (TreeTrace::Id id = 0; id < tree.size(); ++id) {
                if (!tree[id].isFrontier)
                    continue;
                QCOMPARE(tree.searchAgain(tree.pathTo(id), {}, {})[0].value, tree[id].value);
                ++opened;
            }
            QVERIFY(opened >= 60);
        }
    }

    void kartuChanceNodesAreDistributions()
    {
        Rng rng(5);
        for (int game = 0; game < 20; ++game) {
            for (const auto& state : statesOfGame<KartuRules>(kartuConfig(game), rng))
                checkProbabilities(DrawProblem(state.config, state.toMove),
                                   {KartuRules::view(state, Observers::of(state.toMove))}, 6, rng);
        }
    }

    void theOpponentModelIsDefensiveWithARandomHand()
    {
        constexpr int trials = 3000;
        Rng rng(6);
        for (const int total : {40, 93, 100}) {
            const Timeline game =
                position("kartu100", "",
                         "'to_move': 1, 'total': " + std::to_string(total) + ", 'hands': ["
                             + cards("KS 9S 8S 6S") + ", " + cards("QS 2S 3S 5S") + ", null]");
            const auto view = viewOf<kartu100::View>(game, Observers::of(0));
            const auto defensive = game.setup().entry->agent("defensive").create();
            // A reply's rank and amount. Rank 0 means that the opponent is stuck.
            std::map<std::pair<int, int>, int> counts;
            for (int trial = 0; trial < trials; ++trial) {
                const kartu100::State dealt = kartu100::dealUnseen(view, rng);
                if (dealt.isStuck()) {
                    ++counts[{0, 0}];
                    continue;
                }
                const Json json = KartuRules::toJson(dealt);
                Chance unused(Seed{0});
                const StatePtr state =
                    kartu100::game().fromPosition(game.setup().rules, 3, JsonField(json), unused);
                const kartu100::Move move =
                    KartuRules::parse(defensive
                                          ->decide({.seat = 1,
                                                    .view = state->view(Observers::of(1)),
                                                    .events = {},
                                                    .moves = {}},
                                                   {})
                                          .move);
                ++counts[{move.card.rank(), move.amount}];
            }
            int explained = 0;
            for (const DrawProblem::Move& reply : DrawProblem(view.config, 0).moves({view})) {
                const int count = counts[{reply.play.card.isKnown() ? reply.play.card.rank() : 0,
                                          reply.play.amount}];
                QVERIFY(isPlausible(count, trials, reply.probability));
                explained += count;
            }
            QCOMPARE(explained, trials);
        }
    }

    void theTreeShowsWhatAKingRisks()
    {
        const Timeline game =
            position("kartu100", "", "'players': 2, 'total': 60, 'hand': " + cards("KS 9S 8S 6S"));
        const Decision decision = decide(game, "expectimax");
        QCOMPARE(decision.move, "9S");
        const auto& tree = traceOf<TreeTrace>(decision);
        const TreeTrace::Id king = tree.child(TreeTrace::root, "KS").value();
        QCOMPARE(tree[tree.child(king, "draw K").value()].probability, 3.0 / 48);
        // Blue survives a reply that leaves the total at 100 only if it drew a special card.
        QCOMPARE(tree[tree.child(tree.child(king, "draw 2").value(), "reply 10").value()].value,
                 0.0);
        QVERIFY(tree[tree.child(tree.child(king, "draw Q").value(), "reply 10").value()].value > 0);
        QCOMPARE(tree[tree.child(tree.child(king, "draw 2").value(), "stuck").value()].value, 1.0);
    }

    void theFirstSentenceOfTheGridExplainsTpk()
    {
        const Timeline game = newGame("tolak", {}, {}, 1);
        const Traces traces = game.setup().entry->agent("tpk").create()->analyse(
            game.observation(game.current(), 0), {});
        VERIFY_CONTAINS(traces.at(0)->summary(), "table of winning chances (TPK)");
    }
};

QTEST_APPLESS_MAIN(ChanceTest)
#include "chance_test.moc"
