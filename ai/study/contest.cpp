#include "ai/study/contest.h"

#include "core/base/csv.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace glasstable {

namespace {

constexpr std::size_t mostEntrants = 12;

void checkEntrants(std::size_t count, const Text& complaint)
{
    if (count < 2 || count > mostEntrants)
        throw InputError(complaint.arg(mostEntrants));
}

/// It takes the two as independent. On the same deals they are not, so this errs towards a tie.
bool isClearlyAbove(const ScoreTally& high, const ScoreTally& low)
{
    return high.score() - low.score()
           > std::hypot(high.score() - high.interval().low, low.interval().high - low.score());
}

} // namespace

Text shortTitle(const AgentSpec& agent)
{
    std::vector<Text> parts{agent.title()};
    for (const OptionSpec& spec : agent.type->parameters) {
        if (agent.parameters.value(spec.name) != spec.defaultValue)
            parts.push_back(
                Text::plain(spec.name + "=" + toString(agent.parameters.value(spec.name))));
    }
    return Text::sentences(parts);
}

Contest Contest::match(const Setup& setup, std::uint64_t games)
{
    Contest contest(Kind::Match, {});
    contest.addBout(setup, games);
    for (const Player& player : setup.seats) {
        const bool isAlone = std::ranges::count(setup.seats, player) == 1;
        const auto copy = std::count(setup.seats.data(), &player + 1, player);
        contest.m_names.push_back(isAlone ? shortTitle(*player)
                                          : Text("%1 (%2)").arg(shortTitle(*player)).arg(copy));
    }
    return contest;
}

Contest Contest::sweep(const Setup& setup, const std::string& parameter,
                       const std::vector<std::string>& values, std::uint64_t games)
{
    ArenaPlan{setup}.check();
    checkEntrants(values.size(), Text("A sweep needs 2 to %1 values, parted by commas."));
    Contest contest(Kind::Sweep, {});
    Setup varied = setup;
    for (const std::string& value : values) {
        Options& parameters = varied.seats.front()->parameters;
        parameters.set(parameter, value);
        contest.m_names.push_back(
            Text::plain(parameter + "=" + toString(parameters.value(parameter))));
        contest.addBout(varied, games);
    }
    return contest;
}

Contest Contest::league(const Setup& setup, const std::vector<AgentSpec>& members,
                        std::uint64_t games)
{
    checkEntrants(members.size(), Text("A league needs 2 to %1 agents."));
    Contest contest(Kind::League, {});
    const bool playsBothWays = setup.seatCount() > 2 || setup.entry->info().hasFixedRoles;
    Setup table = setup;
    for (int home = 0; home < std::ssize(members); ++home) {
        contest.m_names.push_back(shortTitle(members[home]));
        for (int away = playsBothWays ? 0 : home; away < std::ssize(members); ++away) {
            std::ranges::fill(table.seats, members[away]);
            table.seats.front() = members[home];
            if (away != home)
                contest.addBout(table, games, home, away);
        }
    }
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

void Contest::add(std::uint64_t count, const std::vector<ArenaResult>& results)
{
    m_dealsPlayed += count;
    for (std::size_t bout = 0; bout < m_bouts.size(); ++bout)
        m_bouts[bout].result.add(results[bout]);
}

std::vector<Contest::Standing> Contest::standings() const
{
    std::vector<Standing> all;
    for (int index = 0; index < std::ssize(m_names); ++index) {
        ScoreTally& tally = all.emplace_back(Standing{m_names[index], {}}).tally;
        if (m_kind == Kind::Match)
            tally = m_bouts.front().result.agents[index];
        else if (m_kind == Kind::Sweep)
            tally = m_bouts[index].result.agents.front();
        for (int away = 0; m_kind == Kind::League && away < std::ssize(m_names); ++away) {
            if (away != index)
                tally.addOnSameDeals(*tallyOf(index, away));
        }
    }
    return all;
}

const ScoreTally* Contest::tallyOf(int home, int away) const
{
    for (const Bout& bout : m_bouts) {
        if (bout.home == home && bout.away == away)
            return &bout.result.agents.front();
        if (isSymmetric() && bout.home == away && bout.away == home)
            return &bout.result.agents.back();
    }
    return nullptr;
}

Contest::Edge Contest::edgeOf(int home, int away) const
{
    const auto bout = std::ranges::find_if(
        m_bouts, [&](const Bout& each) { return each.home == home && each.away == away; });
    const Interval duel = bout == m_bouts.end() ? tallyOf(home, away)->interval()
                                                : bout->result.duels.front().back().interval();
    if (duel.low > 0.5)
        return Edge::Ahead;
    return duel.high < 0.5 ? Edge::Behind : Edge::TooClose;
}

Text Contest::verdict() const
{
    if (m_dealsPlayed == 0)
        return {};
    if (m_kind == Kind::Match)
        return verdictOf(m_bouts.front().plan, m_bouts.front().result, m_names);
    std::vector<Standing> ranked = standings();
    std::ranges::stable_sort(ranked, std::greater(),
                             [](const Standing& each) { return each.tally.score(); });
    return (isClearlyAbove(ranked[0].tally, ranked[1].tally)
                ? Text("%1 is the best, ahead of %2.")
                : Text("Too close to call between %1 and %2."))
        .arg(ranked[0].name)
        .arg(ranked[1].name);
}

Json Contest::toJson() const
{
    const Setup& setup = m_bouts.front().plan.setup;
    Json object{{"game", setup.entry->info().id},
                {"rules", setup.rules.toJson()},
                {"seed", std::to_string(setup.seed)},
                {"verdict", verdict().english()}};
    for (const Bout& bout : m_bouts) {
        Json run{{"games", bout.result.games()}, {"capped", bout.result.capped}};
        for (std::size_t seat = 0; seat < bout.result.agents.size(); ++seat) {
            Json agent{{"agent", toString(bout.plan.setup.seats[seat])}};
            agent.update(bout.result.agents[seat].figures());
            run["agents"].push_back(std::move(agent));
        }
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
