#include "ai/evaluation/arena_report.h"
#include "app/python/binding/bindings.h"
#include "app/python/binding/function_agent.h"
#include "app/python/binding/interrupts.h"
#include "core/base/seeds.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace glasstable::python {
namespace {

/// The Python functions among the agents of a match, by their names in the seats.
class Functions {
public:
    explicit Functions(const py::dict& functions)
    {
        for (const auto& [name, function] : functions)
            m_types.emplace(name.cast<std::string>(), typeOfFunction(function));
    }

    /// Connects each player to its function, or approves its program, which the script named.
    void seat(std::vector<Player>& players) const
    {
        for (Player& player : players) {
            const auto found = m_types.find(toString(player));
            if (player && found != m_types.end())
                player->type = &found->second;
            else if (player)
                player = player->approved();
        }
    }

private:
    std::map<std::string, AgentType> m_types;
};

Seed seedOrFresh(const py::object& seed)
{
    return seed.is_none() ? freshSeed() : toSeed(seed).value();
}

GameState playGame(const Table& table, const std::vector<std::string>& agents,
                   const py::dict& functions, const py::object& seed)
{
    const GameEntry& entry = *table.setup().entry;
    const Lineup lineup = readLineup(entry, agents, {}, table.setup().seatCount());
    Setup setup = Setup::parse(entry, {}, lineup.seats, seedOrFresh(seed));
    setup.rules = table.setup().rules;
    const Functions seated(functions);
    seated.seat(setup.seats);
    ArenaPlan{setup}.check();

    Timeline game(setup);
    {
        const py::gil_scoped_release unlocked;
        playAgents(game, {.tracing = true, .progress = InterruptCheck()});
    }
    return GameState(table, game);
}

/// Returns the figures, their table as text, and the last state of each game if they are kept.
py::tuple playArena(const Table& table, const std::vector<std::string>& agents,
                    const std::vector<std::string>& roles, const py::dict& functions,
                    std::uint32_t games, const py::object& seed, std::uint8_t jobs, bool keepsGames)
{
    const GameEntry& entry = *table.setup().entry;
    const Lineup lineup = readLineup(entry, agents, roles, table.setup().seatCount());
    ArenaPlan plan = planOf(lineup, entry, {}, seedOrFresh(seed), games);
    plan.setup.rules = table.setup().rules;
    plan.keepsTimelines = keepsGames;
    const Functions seated(functions);
    seated.seat(plan.setup.seats);
    seated.seat(plan.byRole);
    plan.check();

    // Functions run on the caller's thread, where a debugger and Ctrl-C can reach them.
    InterruptCheck checkInterrupts;
    plan.threads = functions.empty() ? jobs : 0;
    if (plan.threads == 0)
        plan.onNodes = std::ref(checkInterrupts);
    else
        plan.progress = std::ref(checkInterrupts);

    ArenaResult result = ArenaResult::emptyFor(plan);
    std::vector<std::shared_ptr<const Timeline>> kept;
    {
        const py::gil_scoped_release unlocked;
        ArenaProcesses processes;
        Timeouts timeouts;
        playDeals({&plan, 1}, {0, plan.deals()}, processes, timeouts,
                  [&](const std::vector<DealGames>& deal) {
                      result.addDeal(plan, deal.front());
                      for (const ArenaGame& game : deal.front()) {
                          if (keepsGames)
                              kept.push_back(game.timeline);
                      }
                  });
    }

    py::list lastStates;
    for (std::shared_ptr<const Timeline>& game : kept)
        lastStates.append(GameState(table, *std::exchange(game, nullptr)));
    std::ostringstream text;
    printResult(result, lineup, plan, text);
    for (const Forfeit& forfeit : result.forfeits)
        text << Text("Game %1, forfeited by %2: %3")
                    .arg(forfeit.game + 1)
                    .arg(forfeit.agent.title())
                    .arg(forfeit.failure.message())
                    .english()
             << '\n';
    return py::make_tuple(toPython(resultJson(result, lineup, plan)), text.str(), lastStates);
}

} // namespace

void bindMatches(py::module_& module)
{
    module.def("play", playGame);
    module.def("arena", playArena);
}

} // namespace glasstable::python
