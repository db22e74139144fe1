#include "ai/evaluation/contest.h"

#include "core/base/csv.h"
#include "core/match/program_spec.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cassert>

namespace glasstable {

namespace {

constexpr std::size_t maxEntrants = 12;

void checkEntrants(std::size_t count, const Text& message)
{
    if (count < 2 || count > maxEntrants)
        throw InputError(message.arg(maxEntrants));
}

/// Adds an agent's results in one deal to `counts`, which is indexed by Result.
void countResults(const ArenaPlan& plan, const DealGames& games, int agent,
                  std::array<std::uint64_t, 3>& counts)
{
    for (const ArenaGame& game : games)
        ++counts.at(static_cast<std::size_t>(game.results[plan.seatOf(agent, game.number)]));
}

ScoreTally tallyOfOneDeal(const std::array<std::uint64_t, 3>& counts)
{
    const auto [losses, draws, wins] = counts;
    ScoreTally tally;
    tally.addDeal(wins, draws, losses);
    return tally;
}

/// The options that are not at their defaults, as "name=value".
std::vector<Text> changedOptions(const Options& options, std::span<const OptionSpec> specs)
{
    std::vector<Text> changed;
    for (const OptionSpec& spec : specs) {
        if (options.value(spec.name) != spec.defaultValue)
            changed.push_back(Text::plain(spec.name + "=" + toString(options.value(spec.name))));
    }
    return changed;
}

Text fullTitle(const AgentSpec& agent)
{
    if (!agent.program)
        return shortTitle(agent);
    return agent.program->name.empty()
               ? Text::plain(agent.program->command)
               : Text("%1 (%2)").arg(shortTitle(agent)).arg(agent.program->command);
}

/// A failed move's output is included, because it holds the program's own account of its error.
void addPrinted(const ArenaPlan& plan, const ArenaGame& game, PrintedOutput& printed)
{
    for (const Printout& printout : game.printed)
        printed.add(plan, game.number, printout);
    for (const Forfeit& forfeit : game.failures) {
        if (const ExchangePtr& exchange = forfeit.failure.exchange())
            printed.add(plan, game.number, {forfeit.seat, exchange->errors});
    }
}

} // namespace

Text shortTitle(const AgentSpec& agent)
{
    return Text::sentences(
        {agent.title(), Text::sentences(changedOptions(agent.parameters, agent.type->parameters))});
}

Contest Contest::match(const Setup& setup, std::uint64_t games)
{
    Contest contest(Kind::Match);
    contest.addBout(setup, games);
    std::vector<Text> names;
    for (const Player& player : setup.seats) {
        const bool isAlone = std::ranges::count(setup.seats, player) == 1;
        const auto copy = std::count(setup.seats.data(), &player + 1, player);
        const Text title = contest.titleOf(*player);
        names.push_back(isAlone ? title : Text("%1 (%2)").arg(title).arg(copy));
    }
    contest.addEntrants(names);
    return contest;
}

Contest Contest::sweep(const Setup& setup, const std::string& parameter,
                       const std::vector<std::string>& values, std::uint64_t games)
{
    ArenaPlan{setup}.check();
    checkEntrants(values.size(), Text("A sweep needs 2 to %1 values, separated by commas."));
    Contest contest(Kind::Sweep);
    std::vector<Text> names;
    Setup varied = setup;
    for (const std::string& value : values) {
        varied.seats.front().value().parameters.set(parameter, value);
        const Options& parameters = varied.seats.front()->parameters;
        names.push_back(Text::plain(parameter + "=" + toString(parameters.value(parameter))));
        contest.addBout(varied, games);
    }
    contest.addEntrants(names);
    return contest;
}

Contest Contest::league(const Setup& setup, const std::vector<AgentSpec>& members,
                        std::uint64_t games)
{
    checkEntrants(members.size(), Text("A league needs 2 to %1 agents."));
    Contest contest(Kind::League);
    const bool playsBothWays = setup.seatCount() > 2 || setup.entry->info().hasFixedRoles;
    Setup table = setup;
    for (int home = 0; home < std::ssize(members); ++home) {
        for (int away = playsBothWays ? 0 : home; away < std::ssize(members); ++away) {
            std::ranges::fill(table.seats, members[away]);
            table.seats.front() = members[home];
            if (away != home)
                contest.addBout(table, games, home, away);
        }
    }
    std::vector<Text> names(members.size());
    std::ranges::transform(members, names.begin(),
                           [&](const AgentSpec& member) { return contest.titleOf(member); });
    contest.addEntrants(names);
    return contest;
}

void Contest::addBout(const Setup& setup, std::uint64_t games, int home, int away)
{
    const ArenaPlan plan{setup, games};
    plan.check();
    m_bouts.push_back({plan, ArenaResult::emptyFor(plan), home, away});
}

bool Contest::isSymmetric() const
{
    return m_bouts.front().plan.rotations() == 2;
}

void Contest::addEntrants(const std::vector<Text>& names)
{
    // If one bout gives both scores, then a game with the opposite result changes both of them.
    const double scoresMoved = m_kind == Kind::League && isSymmetric() ? 2 : 1;
    const ScoreDifference none(scoresMoved / m_bouts.front().plan.rotations());
    for (const Text& name : names) {
        m_differences.emplace_back(m_standings.size(), none);
        m_standings.push_back({name, {}});
    }
}

Contest::Place Contest::placeOf(int entrant, int rival) const
{
    if (m_kind == Kind::Sweep)
        return {static_cast<std::size_t>(entrant), 0};
    const bool isAway = isSymmetric() && rival < entrant;
    const auto bout =
        std::ranges::find(m_bouts, isAway ? std::pair(rival, entrant) : std::pair(entrant, rival),
                          [](const Bout& each) { return std::pair(each.home, each.away); });
    return {static_cast<std::size_t>(bout - m_bouts.begin()), isAway ? 1 : 0};
}

std::vector<GameLog> Contest::play(std::uint64_t count, ArenaProcesses& processes, const Job& job,
                                   PrintedOutput* printed)
{
    std::vector<ArenaPlan> plans(m_bouts.size());
    std::ranges::transform(m_bouts, plans.begin(), &Bout::plan);
    plans.front().threads = job.threads;
    plans.front().stop = job.stop;

    std::vector<GameLog> logs(m_bouts.size());
    playDeals(plans, {m_dealsPlayed, std::min(m_dealsPlayed + count, deals())}, processes,
              m_timeouts, [&](const std::vector<DealGames>& games) {
                  addDeal(games);
                  for (std::size_t bout = 0; bout < games.size(); ++bout) {
                      for (const ArenaGame& game : games[bout]) {
                          logs[bout].add(plans[bout], game);
                          if (printed)
                              addPrinted(plans[bout], game, *printed);
                      }
                  }
              });
    return logs;
}

void Contest::continueWith(const Contest& approved)
{
    assert(approved.m_bouts.size() == m_bouts.size());
    for (std::size_t bout = 0; bout < m_bouts.size(); ++bout)
        m_bouts[bout].plan = approved.m_bouts[bout].plan;
}

void Contest::addDeal(const std::vector<DealGames>& games)
{
    assert(games.size() == m_bouts.size());
    ++m_dealsPlayed;
    for (std::size_t bout = 0; bout < m_bouts.size(); ++bout)
        m_bouts[bout].result.addDeal(m_bouts[bout].plan, games[bout]);

    const auto count = [&](int entrant, int rival, std::array<std::uint64_t, 3>& counts) {
        const auto [bout, agent] = placeOf(entrant, rival);
        countResults(m_bouts[bout].plan, games[bout], agent, counts);
    };
    const auto scoreOf = [&](int entrant, int rival) {
        std::array<std::uint64_t, 3> counts{};
        count(entrant, rival, counts);
        return tallyOfOneDeal(counts).score();
    };
    for (int entrant = 0; entrant < std::ssize(m_standings); ++entrant) {
        ScoreTally& tally = m_standings[entrant].tally;
        if (m_kind == Kind::Match) {
            tally = m_bouts.front().result.agents[entrant];
            continue;
        }
        for (int rival = 0; rival < entrant; ++rival)
            m_differences[entrant][rival].add(scoreOf(entrant, rival) - scoreOf(rival, entrant));
        if (m_kind == Kind::Sweep) {
            tally = m_bouts[entrant].result.agents.front();
            continue;
        }
        std::array<std::uint64_t, 3> counts{};
        for (int rival = 0; rival < std::ssize(m_standings); ++rival) {
            if (rival != entrant)
                count(entrant, rival, counts);
        }
        tally.add(tallyOfOneDeal(counts));
    }
}

std::vector<AgentSpec> Contest::agents() const
{
    std::vector<AgentSpec> all;
    for (const Bout& bout : m_bouts) {
        for (const Player& player : bout.plan.setup.seats) {
            if (std::ranges::count(all, player.value()) == 0)
                all.push_back(player.value());
        }
    }
    return all;
}

std::uint64_t Contest::forfeitsOf(const AgentSpec& agent) const
{
    std::uint64_t forfeits = 0;
    for (const Bout& bout : m_bouts) {
        for (std::size_t seat = 0; seat < bout.result.agents.size(); ++seat) {
            if (bout.plan.setup.seats[seat] == agent)
                forfeits += bout.result.agents[seat].forfeits();
        }
    }
    return forfeits;
}

Text Contest::titleOf(const AgentSpec& agent) const
{
    // Two commands may run scripts of the same name, or one script with different arguments.
    const auto hasSameTitle = [&](const AgentSpec& other) {
        return other != agent && other.title().english() == agent.title().english();
    };
    return agent.program && agent.program->name.empty()
                   && std::ranges::any_of(agents(), hasSameTitle)
               ? fullTitle(agent)
               : shortTitle(agent);
}

Text Contest::description() const
{
    const Setup& setup = m_bouts.front().plan.setup;
    const auto listOf = [](std::span<const AgentSpec> agents) {
        std::vector<Text> titles(agents.size());
        std::ranges::transform(agents, titles.begin(), fullTitle);
        return Text::list(titles);
    };
    std::vector<AgentSpec> seated(setup.seats.size());
    std::ranges::transform(setup.seats, seated.begin(),
                           [](const Player& player) { return player.value(); });
    const Text opponents = listOf(std::span(seated).subspan(1));
    const AgentSpec& first = seated.front();
    Text players = Text("%1 against %2.").arg(fullTitle(first)).arg(opponents);
    if (m_kind == Kind::Sweep) {
        players = Text("A sweep from %1 to %2, against %3.")
                      .arg(fullTitle(first))
                      .arg(m_standings.back().name)
                      .arg(opponents);
    } else if (m_kind == Kind::League) {
        players = Text("A league with %1 seats in each game: %2.")
                      .arg(setup.seatCount())
                      .arg(listOf(agents()));
    }
    const std::vector<Text> rules = changedOptions(setup.rules, setup.rules.specs());
    return Text::sentences(
        {players, rules.empty() ? Text() : Text("Rules: %1.").arg(Text::list(rules))});
}

const ScoreTally* Contest::tallyOf(int home, int away) const
{
    if (home == away)
        return nullptr;
    const auto [bout, agent] = placeOf(home, away);
    return &m_bouts[bout].result.agents[agent];
}

Edge Contest::edgeOf(int first, int second) const
{
    assert(m_kind != Kind::Match && first != second);
    // Count the claims that could be wrong, for Bonferroni's correction. A sweep could name any
    // entrant as the best, and a league's cross-table could put either member of any pair ahead.
    const auto entrants = static_cast<int>(m_standings.size());
    const int claims = m_kind == Kind::League ? entrants * (entrants - 1) : entrants;
    const ScoreDifference difference =
        first > second ? m_differences[first][second] : m_differences[second][first].reversed();
    return difference.edge(isFinished() ? Look::Final : Look::Interim, claims);
}

Text Contest::verdict() const
{
    if (m_dealsPlayed == 0)
        return {};
    for (const AgentSpec& agent : agents()) {
        if (std::ranges::any_of(m_bouts, [&](const Bout& bout) {
                return bout.result.givenUp.contains(agent.toString());
            }))
            return givenUpVerdict(titleOf(agent));
    }

    std::vector<Text> names;
    if (m_kind == Kind::Match) {
        for (const Player& player : m_bouts.front().plan.setup.seats)
            names.push_back(titleOf(player.value()));
        return verdictOf(m_bouts.front().plan, m_bouts.front().result, names);
    }
    std::vector<double> scores;
    for (const auto& [name, tally] : m_standings) {
        names.push_back(name);
        scores.push_back(tally.score());
    }
    return verdictAmong(names, scores,
                        [this](int first, int second) { return edgeOf(first, second); });
}

Json Contest::toJson() const
{
    const Setup& setup = m_bouts.front().plan.setup;
    Json object{{"game", setup.entry->info().id},
                {"rules", setup.rules.toJson()},
                {"seed", std::to_string(setup.seed)},
                {"verdict", verdict().english()},
                {"planned_games", deals() * m_bouts.front().plan.rotations()}};
    for (const Bout& bout : m_bouts) {
        Json run{{"games", bout.result.games()}, {"capped", bout.result.capped}};
        for (std::size_t seat = 0; seat < bout.result.agents.size(); ++seat) {
            Json agent{{"agent", toString(bout.plan.setup.seats[seat])}};
            agent.update(bout.result.agents[seat].figures());
            run["agents"].push_back(std::move(agent));
        }
        if (!bout.result.givenUp.empty())
            run["given_up"] = bout.result.givenUp;
        object["runs"].push_back(std::move(run));
    }
    return object;
}

std::string Contest::toCsv() const
{
    const std::vector<std::string> keys{"agent",    "wins",  "draws", "losses",
                                        "forfeits", "score", "low",   "high"};
    std::vector<std::string> header{"run", "games"};
    header.insert(header.end(), keys.begin(), keys.end());
    std::string text = csvLine(header);
    const Json all = toJson();
    for (std::size_t run = 0; run < m_bouts.size(); ++run) {
        for (const Json& agent : all["runs"][run]["agents"]) {
            std::vector<std::string> cells{std::to_string(run + 1),
                                           std::to_string(m_bouts[run].result.games())};
            for (const std::string& key : keys)
                cells.push_back(agent[key].is_string() ? agent[key].get<std::string>()
                                                       : agent[key].dump());
            text += csvLine(cells);
        }
    }
    return text;
}

} // namespace glasstable
