#pragma once

#include "core/base/seeds.h"
#include "core/match/game_file.h"
#include "core/match/rules.h"
#include "tests/support/helpers.h"
#include "tests/support/twin_games.h"

#include <nlohmann/json.hpp>

#include <set>

namespace glasstable::test {

/// The test suite that every game must pass. It plays random games over all the game's options and
/// seat counts, and checks the rules, the game files and the agents after every move.
///
/// `Kit` is a struct of static functions that tell the suite about one game. Write them from the
/// game's rule book, without calling the code under test. Every game needs two:
///   strayMoves(state)             moves to try in this state, legal or not
///   agents(state)                 the agents that are fast enough to ask in this state
/// The others are optional:
///   cards(state)                  a value that no move may change, such as all the cards, sorted
///   shorten(rules, rng)           changes the options so that a game stays short
///   swapUnseen(state, seat, rng)  the state with other cards in the places that the seat cannot
///                                 see. Without it, every seat must see the whole state.
///   asOutcome(view)               the view in the form in which `outcomes` lists it
/// twin_games.h describes two more, which only a game with hidden information may need.
template <Rules R, class Kit>
class Conformance {
public:
    explicit Conformance(const Catalog& games) : m_games(games), m_entry(games.find(R::info().id))
    {
    }

    void run(int games)
    {
        for (int game = 0; game < games && !QTest::currentTestFailed(); ++game)
            play(static_cast<Seed>(game));
        QCOMPARE(m_agentsTried.size(), m_entry.agents.size());
    }

    // These counts let a test confirm that the checks for hidden information had work to do.
    /// How often `Kit::swapUnseen` changed the state.
    int secretsSwapped() const { return m_secretsSwapped; }
    /// How often a seat's events were compared between twin games.
    int twinsCompared() const { return m_twinsCompared; }
    /// How often a move's outcomes could be listed, and were compared with what really happened.
    int outcomesChecked() const { return m_outcomesChecked; }

private:
    using State = typename R::State;

    static constexpr bool hidesInformation = requires(const State& state, Rng& rng)
    {
        Kit::swapUnseen(state, 0, rng);
    };

    static State swapUnseen(const State& state, Seat seat, Rng& rng)
    {
        if constexpr (hidesInformation)
            return Kit::swapUnseen(state, seat, rng);
        else
            return state;
    }

    Setup randomSetup(Seed seed, Rng& rng) const
    {
        const GameInfo& info = m_entry.info();
        const int seats =
            info.minSeats + static_cast<int>(seed % (info.maxSeats - info.minSeats + 1));
        Setup setup{&m_entry, Options(info.options), std::vector<Player>(seats), seed};
        do {
            for (const OptionSpec& spec : info.options)
                setup.rules.set(spec.name, randomValue(spec, rng));
        } while (!refusalOf([&] { R::configure(setup.rules, seats); }).empty());
        if constexpr (requires { Kit::shorten(setup.rules, rng); })
            Kit::shorten(setup.rules, rng);
        return setup;
    }

    static std::string randomValue(const OptionSpec& spec, Rng& rng)
    {
        if (std::holds_alternative<bool>(spec.defaultValue))
            return toString(rng.below(2) == 1);
        if (spec.normaliseTable)
            return {};
        if (spec.choices.empty())
            return toString(spec.lowest
                            + static_cast<int>(rng.below(spec.highest - spec.lowest + 1)));
        return spec.choices[rng.below(spec.choices.size())].name;
    }

    /// Plays one game twice in step: directly on the rules, and through a timeline.
    void play(Seed seed)
    {
        Rng rng(seed);
        Timeline timeline(randomSetup(seed, rng));
        const auto config = R::configure(timeline.setup().rules, timeline.setup().seatCount());
        Chance deal(chanceSeed(seed, 0));
        State state = R::start(config, deal);
        const State first = state;

        for (int ply = 1; !QTest::currentTestFailed(); ++ply) {
            checkCards(state, first);
            QVERIFY(timeline.state().view(Observers::all())->template as<typename R::View>()
                    == R::view(state, Observers::all()));
            checkMoves(state, timeline);
            for (Seat seat = 0; seat < R::seatCount(state); ++seat)
                checkView(state, config, seat, rng);
            if (!R::actor(state))
                break;
            checkAgents(state, timeline, rng);

            const std::vector<std::string> moves = timeline.state().legalMoves();
            const std::string& move = moves[rng.below(moves.size())];
            checkTwinGames(state, R::parse(move), chanceSeed(seed, ply));
            const State before = state;
            Chance chance(chanceSeed(seed, ply));
            R::apply(state, R::parse(move), chance, nullptr);
            // Listing outcomes is slow, so it is checked at some moves, and always at the last.
            if ((seed + ply) % 8 == 0 || !R::actor(state))
                checkOutcomes(timeline, before, move, state);
            timeline.play(move, Chooser::person());
            checkEvents(timeline[timeline.current()]);
            // Checking a file replays the whole game, so long games are checked less often.
            if (ply < 16 || ply % 64 == 0)
                checkFile(timeline);
        }
        checkFile(timeline);
        QCOMPARE(std::ssize(R::outcome(state).seats), R::seatCount(state));
    }

    static void checkCards(const State& state, const State& first)
    {
        if constexpr (requires { Kit::cards(state); })
            QVERIFY(Kit::cards(state) == Kit::cards(first));
    }

    static void checkMoves(const State& state, const Timeline& timeline)
    {
        const std::vector<std::string> legal = timeline.state().legalMoves();
        QCOMPARE(legal.empty(), !R::actor(state));
        QCOMPARE(std::set(legal.begin(), legal.end()).size(), legal.size());

        // A search reuses one list, so `legal` must clear the list first.
        typename R::MoveList reused;
        R::legal(state, reused);
        R::legal(state, reused);
        QCOMPARE(reused.size(), legal.size());

        const auto view = R::view(state, Observers::of(R::actor(state).value_or(0)));
        std::vector<std::string> tried = Kit::strayMoves(state);
        tried.insert(tried.end(), legal.begin(), legal.end());
        for (const std::string& move : tried) {
            const bool isLegal = std::ranges::count(legal, move) == 1;
            QCOMPARE(R::format(R::parse(move)), move);
            QCOMPARE(R::whyIllegal(view, R::parse(move)).isEmpty(), isLegal);
            Chance chance(1);
            QCOMPARE(refusalOf([&] { timeline.state().after(move, chance); }).empty(), isLegal);
        }
    }

    void checkView(const State& state, const typename R::Config& config, Seat seat, Rng& rng)
    {
        const Observers observers = Observers::of(seat);
        const auto view = R::view(state, observers);
        QVERIFY(R::view(R::sample(view, rng), observers) == view);

        const Json position = R::toJson(view);
        Chance chance(rng.next());
        QVERIFY(R::view(R::fromPosition(config, JsonField(position), chance), observers) == view);

        QVERIFY(hidesInformation || view == R::view(state, Observers::all()));
        const State swapped = swapUnseen(state, seat, rng);
        QVERIFY(R::view(swapped, observers) == view);
        QVERIFY(R::toJson(R::view(swapped, observers)) == position);
        m_secretsSwapped +=
            R::view(swapped, Observers::all()) == R::view(state, Observers::all()) ? 0 : 1;
    }

    /// A game with the same rules as `timeline`, which starts from another state.
    static Timeline gameAt(const Timeline& timeline, const State& start)
    {
        Setup setup = timeline.setup();
        setup.position = std::make_shared<const Json>(R::toJson(R::view(start, Observers::all())));
        return Timeline(setup);
    }

    /// An agent must decide alike in two states that differ only in what its seat cannot see.
    void checkAgents(const State& state, const Timeline& timeline, Rng& rng)
    {
        const Timeline real = gameAt(timeline, state);
        const Timeline swapped = gameAt(timeline, swapUnseen(state, R::actor(state).value(), rng));
        const std::vector<std::string> agents = Kit::agents(state);
        const std::string& agent = agents[rng.below(agents.size())];
        m_agentsTried.insert(m_entry.agent(agent).type);
        const Decision decision = decide(real, agent);
        QCOMPARE(std::ranges::count(timeline.state().legalMoves(), decision.move), 1);
        QCOMPARE(decide(swapped, agent).digest(), decision.digest());

        const Decision untraced = decide(swapped, agent, false);
        QCOMPARE(untraced.move, decision.move);
        QCOMPARE(untraced.nodes, decision.nodes);
    }

    /// If a move's outcomes can be listed, they are a distribution that includes what really
    /// happens, and that does not depend on anything that the mover cannot see.
    void checkOutcomes(const Timeline& timeline, const State& before, const std::string& move,
                       const State& after)
    {
        const Seat seat = R::actor(before).value();
        const Observers mover = Observers::of(seat);
        const auto outcomesIn = [&](const AnyState& state) {
            ChanceOutcomes<ViewPtr> outcomes;
            refusalOf([&] { outcomes = state.view(mover)->outcomes(move); });
            return outcomes;
        };
        Rng rng(timeline.current());
        const auto real = outcomesIn(timeline.state());
        const auto swapped = outcomesIn(gameAt(timeline, swapUnseen(before, seat, rng)).state());
        QCOMPARE(swapped.size(), real.size());
        if (real.empty())
            return;

        auto happened = R::view(after, mover);
        if constexpr (requires { Kit::asOutcome(happened); })
            happened = Kit::asOutcome(happened);
        double sum = 0;
        int matches = 0;
        for (std::size_t index = 0; index < real.size(); ++index) {
            QVERIFY(real[index].probability > 0);
            QCOMPARE(swapped[index].probability, real[index].probability);
            QVERIFY(swapped[index].view->equals(*real[index].view));
            sum += real[index].probability;
            matches += real[index].view->template as<typename R::View>() == happened ? 1 : 0;
        }
        QCOMPARE(sum, 1.0);
        QCOMPARE(matches, 1);
        ++m_outcomesChecked;
    }

    void checkTwinGames(const State& state, const typename R::Move& move, Seed luck)
    {
        if constexpr (hidesInformation) {
            for (Seat seat = 0; seat < R::seatCount(state); ++seat) {
                if (const auto seen = TwinGames<R, Kit>::play(state, move, seat, luck)) {
                    QCOMPARE(seen->inTwinGame, seen->inRealGame);
                    ++m_twinsCompared;
                }
            }
        }
    }

    static void checkEvents(const TimelineNode& node)
    {
        QVERIFY(!node.events().empty());
        for (const EventPtr& event : node.events()) {
            QVERIFY(event->seenBy(Observers::all())->toJson() == event->toJson());
            QVERIFY(!event->seenBy(Observers())->describe().isEmpty());
        }
    }

    void checkFile(const Timeline& timeline) const
    {
        const std::string file = toGameFile(timeline);
        const Timeline loaded = fromGameFile(file, "game", m_games);
        QCOMPARE(toGameFile(loaded), file);
        QVERIFY(loaded.state()
                    .view(Observers::all())
                    ->equals(*timeline.state().view(Observers::all())));
    }

    const Catalog& m_games;
    const GameEntry& m_entry;
    int m_secretsSwapped = 0;
    int m_twinsCompared = 0;
    int m_outcomesChecked = 0;
    std::set<const AgentType*> m_agentsTried;
};

} // namespace glasstable::test
