#include "ai/evaluation/arena.h"
#include "core/tolak/rules.h"
#include "core/triad/card_set.h"
#include "core/triad/rules.h"
#include "tests/support/bang_kit.h"
#include "tests/support/card_kits.h"
#include "tests/support/conformance.h"
#include "tests/support/tolak_kit.h"
#include "tests/support/trick_game.h"

using namespace glasstable;

namespace {

struct TriadKit {
    static std::vector<triad::Card> cards(const triad::State& state)
    {
        std::vector<triad::Card> all;
        for (triad::Cell cell = 0; cell < triad::cellCount; ++cell) {
            if (!state.board.isEmpty(cell))
                all.push_back(state.board.cards[cell]);
        }
        for (const auto& hand : state.hands) {
            for (const auto& held : hand)
                all.push_back(held.card);
        }
        std::ranges::sort(all);
        return all;
    }

    static triad::State swapUnseen(triad::State state, Seat seat, Rng& rng)
    {
        // This follows the rule book, not the flags from which views are made. In the first deal
        // no card in a hand has been seen, and in a rematch only the last card may be unseen.
        auto& hand = state.hands[1 - seat];
        for (auto& held : hand) {
            const bool isUnseen = state.rematches == 0 || (&held == hand.end() - 1 && !held.shown);
            if (!state.config.open && isUnseen)
                held.card = triad::cardSet()[rng.below(triad::cardSet().size())].card;
        }
        return state;
    }

    static std::vector<std::string> strayMoves(const triad::State& state)
    {
        std::vector<std::string> moves{"deal", "AAAA@5"};
        for (const triad::Card& card : cards(state)) {
            for (const triad::Cell cell : {0, 4, 7})
                moves.push_back(triad::TriadRules::format({card, cell}));
        }
        return moves;
    }

    static std::vector<std::string> agents(const triad::State& state)
    {
        std::vector<std::string> quick{"random",
                                       "greedy",
                                       "casual",
                                       "alphabeta:depth=2,order=random",
                                       "minimax:depth=2",
                                       "alphabeta:samples=2",
                                       "alphabeta:depth=2,order=best",
                                       "mcts:playouts=30"};
        if (state.board.emptyCount() <= 6)
            quick.insert(quick.end(), {"solver", "expert:effort=1"});
        return quick;
    }
};

/// With both hands face up nothing is hidden, so this kit leaves out `swapUnseen` and `cards`.
struct OpenTriadKit {
    static void shorten(Options& rules, Rng& /*rng*/) { rules.set("open", "true"); }
    static constexpr auto strayMoves = TriadKit::strayMoves;
    static constexpr auto agents = TriadKit::agents;
};

template <tolak::Mode Played>
struct TolakKit {
    using State = tolak::State;

    static void shorten(Options& rules, Rng& /*rng*/)
    {
        const OptionSpec& modes = rules.specs().front();
        rules.set(modes.name, modes.choices[static_cast<std::size_t>(Played)].name);
    }

    static tolak::Board cards(State state)
    {
        std::ranges::sort(state.contents);
        return state.contents;
    }

    static State swapUnseen(State state, Seat seat, Rng& rng)
    {
        for (int swap = 0; state.phase != tolak::Phase::Over && swap < 60; ++swap) {
            const auto first = static_cast<tolak::Box>(rng.below(tolak::boxCount));
            const auto second = static_cast<tolak::Box>(rng.below(tolak::boxCount));
            if (!state.opened.contains(first) && !state.opened.contains(second))
                std::swap(state.contents[first], state.contents[second]);
        }
        if (state.secret && seat == 1)
            state.secret = !*state.secret;
        return state;
    }

    static constexpr auto asOutcome = test::withSpareBoxesSorted;

    /// In Pesta, seat 0 answers first and in secret, unless seat 1 has already accepted an offer.
    static bool isMoveSecret(const State& state)
    {
        return Played == tolak::Mode::Pesta && state.phase == tolak::Phase::Answer
               && state.toMove == 0 && !state.contestants[1].took;
    }

    static std::vector<std::string> strayMoves(const State& /*state*/)
    {
        return {"hold 1", "open 1", "open 26", "offer 0", "offer =7",
                "accept", "reject", "timeout", "deal"};
    }

    static std::vector<std::string> agents(const State& /*state*/)
    {
        return {"random",           "tpk:threshold=50", "solver",
                "cautious:risk=2",  "banker",           "capped",
                "mcts:playouts=30", "expert",           "expectimax:utility=risk-averse"};
    }
};

/// Returns how often a secret answer was swapped.
template <tolak::Mode Played>
int conformIn()
{
    test::Conformance<tolak::TolakRules, TolakKit<Played>> suite(catalog());
    suite.run(10);
    return suite.secretsSwapped();
}

struct TrickKit {
    using State = test::TrickRules::State;

    static std::multiset<int> cards(const State& state)
    {
        std::multiset<int> all;
        for (const auto& hand : state.cards)
            all.insert(hand.begin(), hand.end());
        return all;
    }

    static State swapUnseen(State state, Seat seat, Rng& rng)
    {
        auto& next = state.cards[(seat + 1) % state.seats];
        auto& previous = state.cards[(seat + state.seats - 1) % state.seats];
        std::swap(next[0], previous[rng.below(previous.size())]);
        return state;
    }

    static bool isMoveSecret(const State& /*state*/) { return true; }
    static std::vector<std::string> strayMoves(const State& /*state*/) { return {"1", "6", "13"}; }
    static std::vector<std::string> agents(const State& /*state*/) { return {"random"}; }
};

/// Rules with a deliberate bug: their views are right, but every seat sees every event in full.
template <Rules R>
struct Leaky : R {
    static typename R::Event seen(const typename R::Event& event, Observers /*observers*/)
    {
        return event;
    }
};

/// Only the words of these events name the hidden card.
struct LeakyInWords : Leaky<test::TrickRules> {
    using test::TrickRules::toJson;
    static Json toJson(const Event& event) { return event.seat; }
};

/// Only the JSON of these events names the hidden card.
struct LeakyInJson : Leaky<test::TrickRules> {
    using test::TrickRules::describe;
    static Text describe(const Event& event) { return describe(event.seat); }
};

/// Plays a few random games, and counts the moves whose events tell the last seat a secret.
template <Rules R, class Kit>
int countLeaks(const typename R::Config& config)
{
    int leaks = 0;
    for (Seed seed = 0; seed < 3; ++seed) {
        Rng rng(seed);
        Chance chance(seed);
        for (auto state = R::start(config, chance); R::actor(state);) {
            typename R::MoveList moves;
            R::legal(state, moves);
            const auto move = moves[rng.below(moves.size())];
            const auto seen =
                test::TwinGames<R, Kit>::play(state, move, R::seatCount(state) - 1, rng.next());
            leaks += seen && seen->inTwinGame != seen->inRealGame ? 1 : 0;
            R::apply(state, move, chance, nullptr);
        }
    }
    return leaks;
}

} // namespace

class ConformanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void triad()
    {
        test::Conformance<triad::TriadRules, TriadKit> suite(catalog());
        suite.run(200);
        QVERIFY(suite.secretsSwapped() > 1000);
        QVERIFY(suite.twinsCompared() > 500);
    }

    /// Nine games at each seat count.
    void kartu100()
    {
        test::Conformance<kartu100::KartuRules, test::KartuKit> suite(catalog());
        suite.run(63);
        QVERIFY(suite.outcomesChecked() > 500);
        QVERIFY(suite.secretsSwapped() > 10'000);
        QVERIFY(suite.twinsCompared() > 500);
    }

    /// Twenty games at each seat count.
    void capsa()
    {
        test::Conformance<capsa::CapsaRules, test::CapsaKit> suite(catalog());
        suite.run(60);
        QVERIFY(suite.secretsSwapped() > 10'000);
        QVERIFY(suite.twinsCompared() > 500);
    }

    /// Three games at each seat count.
    void bang()
    {
        test::Conformance<bang::BangRules, test::BangKit> suite(catalog());
        suite.run(12);
        QVERIFY(suite.outcomesChecked() > 50);
        QVERIFY(suite.secretsSwapped() > 10'000);
        QVERIFY(suite.twinsCompared() > 500);
    }

    void tolakInEveryMode()
    {
        using enum tolak::Mode;
        QCOMPARE(conformIn<Plain>() + conformIn<Cerita>() + conformIn<Duel>()
                     + conformIn<Redenominasi>() + conformIn<Mystery>() + conformIn<Arena>(),
                 0);
        QVERIFY(conformIn<Pesta>() > 10);
    }

    void aGameOfSeveralSeatsAndWinners()
    {
        test::Conformance<test::TrickRules, TrickKit> suite(test::trickCatalog());
        suite.run(60);
        QVERIFY(suite.secretsSwapped() > 500);
        QVERIFY(suite.twinsCompared() > 500);

        const Setup setup =
            Setup::parse(test::trickCatalog().games[0], {}, {"random", "random", "random"}, 1);
        const ArenaResult result = runArena({setup, 100, 2});
        QCOMPARE(result.games(), 102U);
        QVERIFY(result.agents[0].wins() + result.agents[1].wins() + result.agents[2].wins() > 102);
    }

    void twinGamesCatchAnEventThatTellsASecret()
    {
        QCOMPARE((countLeaks<test::TrickRules, TrickKit>({3})), 0);
        QVERIFY((countLeaks<LeakyInWords, TrickKit>({3}) > 0));
        QVERIFY((countLeaks<LeakyInJson, TrickKit>({3}) > 0));
        QVERIFY((countLeaks<Leaky<kartu100::KartuRules>, test::KartuKit>({}) > 0));
        QVERIFY((countLeaks<Leaky<bang::BangRules>, test::BangKit>({4}) > 0));
        constexpr tolak::Mode pesta = tolak::Mode::Pesta;
        QVERIFY((countLeaks<Leaky<tolak::TolakRules>, TolakKit<pesta>>({pesta}) > 0));
    }

    void aGameWithNothingHiddenNeedsOnlyASmallKit()
    {
        test::Conformance<triad::TriadRules, OpenTriadKit> suite(catalog());
        suite.run(20);
        QCOMPARE(suite.secretsSwapped(), 0);
    }

    void aSeatIsToldOnlyTheEventsThatItSaw()
    {
        Timeline game(
            Setup::parse(test::trickCatalog().games[0], {}, {"random", "random", "random"}, 1));
        playAgents(game, {});
        const Observation known = game.observation(game.current(), 1);
        QCOMPARE(known.events.list().size(), 9U);
        for (const EventPtr& event : known.events.list()) {
            const auto [seat, card] = event->as<test::TrickRules::Event>();
            QCOMPARE(card != test::TrickRules::hidden, seat == 1);
        }
    }

    /// A game's conformance test is either in this file or in tests/core/<game>_test.cpp.
    void everyGameIsCovered()
    {
        for (const GameEntry& entry : catalog().games) {
            const std::string& id = entry.info().id;
            const std::string own = test::sourcePath("tests/core/" + id + "_test.cpp");
            const std::string source = readTextFile(
                std::filesystem::exists(own) ? own
                                             : test::sourcePath("tests/core/conformance_test.cpp"));
            QVERIFY2(source.find("Conformance<" + id + "::") != std::string::npos,
                     (id + " does not go through the conformance suite.").c_str());
        }
    }
};

QTEST_APPLESS_MAIN(ConformanceTest)
#include "conformance_test.moc"
