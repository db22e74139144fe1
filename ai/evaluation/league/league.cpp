#include "ai/evaluation/league/league.h"

#include "ai/evaluation/league/ratings.h"

#include <algorithm>
#include <cmath>

namespace glasstable {
namespace {

/// The results of one pair with one deal, for the pair's first entrant.
struct PairDeal {
    std::size_t pairing = 0;
    std::uint64_t deal = 0;
    std::uint64_t wins = 0;
    std::uint64_t draws = 0;
    std::uint64_t losses = 0;
};

bool hasForfeited(int entrant, const LeagueLeg& leg, const ProgramRecord& record)
{
    return std::ranges::any_of(record.forfeits, [&](const ProgramRecord::Exit& forfeit) {
        return leg.entrantAt(forfeit.seat) == entrant;
    });
}

/// A game is decided by the home entrant's result, unless one of the two entrants forfeits it.
Result homeResult(const LeagueLeg& leg, const GameLog& games, std::uint64_t index)
{
    if (!hasForfeited(leg.away, leg, games.record(index)))
        return games.result(leg.homeSeat, index);
    return hasForfeited(leg.home, leg, games.record(index)) ? Result::Draw : Result::Win;
}

/// Adds up the games of a league, and ranks its entrants.
class Scorer {
public:
    explicit Scorer(const League& league)
        : m_league(league), m_schedule(league.schedule()),
          m_standings(league.plan().entrants.size()), m_causes(m_standings.size())
    {
    }

    /// Scores the legs that start at this number and share a pair, unless one of them is missing.
    void addMeeting(std::uint64_t firstLeg)
    {
        const std::uint64_t end = firstLeg + m_schedule.seatings();
        for (std::uint64_t number = firstLeg; number < end; ++number) {
            if (!m_league.legs().contains(number))
                return;
        }
        const LeagueLeg first = m_schedule.leg(firstLeg);
        for (std::uint64_t deal = first.deals.first; deal < first.deals.end; ++deal) {
            m_deals.push_back({first.pairing, deal});
            for (std::uint64_t number = firstLeg; number < end; ++number)
                addGame(m_league.legs().at(number), m_deals.back());
        }
    }

    LeagueResult finish()
    {
        rate();
        LeagueResult result{.ranking = m_standings,
                            .absentees = m_league.plan().absentees,
                            .games = m_deals.size() * m_schedule.seatings(),
                            .plannedGames = m_schedule.games()};
        std::ranges::stable_sort(result.ranking, std::greater(), &LeagueStanding::rating);
        result.pairs = pairsOf(result.ranking);
        return result;
    }

private:
    void addGame(const PlayedLeg& played, PairDeal& total)
    {
        const LeagueLeg leg = m_schedule.leg(played.number);
        const std::uint64_t index = total.deal - leg.deals.first;
        const Result result = homeResult(leg, played.games, index);
        if (result == Result::Draw) {
            ++total.draws;
            ++m_standings[leg.home].draws;
            ++m_standings[leg.away].draws;
        } else {
            const int winner = result == Result::Win ? leg.home : leg.away;
            const int loser = result == Result::Win ? leg.away : leg.home;
            ++(winner < loser ? total.wins : total.losses);
            ++m_standings[winner].wins;
            ++m_standings[loser].losses;
        }

        const ProgramRecord& record = played.games.record(index);
        for (const int entrant : {leg.home, leg.away})
            m_standings[entrant].forfeits += hasForfeited(entrant, leg, record) ? 1 : 0;
        for (const ProgramRecord::Exit& forfeit : record.forfeits) {
            Text& cause = m_causes[leg.entrantAt(forfeit.seat)];
            if (cause.isEmpty() && forfeit.cause)
                cause =
                    Text("It first forfeited in game %1: %2")
                        .arg(std::to_string(m_schedule.gameNumber(played.number, total.deal) + 1))
                        .arg(*forfeit.cause);
        }
    }

    void rate()
    {
        std::vector<DealScore> scores;
        scores.reserve(m_deals.size());
        for (const auto& [pairing, deal, wins, draws, losses] : m_deals) {
            const auto [first, second] = m_schedule.pairings()[pairing];
            scores.push_back({first, second, deal, static_cast<double>(m_schedule.seatings()),
                              static_cast<double>(2 * wins + draws) / 2});
        }
        const auto entrants = static_cast<int>(m_standings.size());
        const std::vector<Rating> ratings = fitRatings(entrants, scores);
        // Rounding keeps the order of equal entrants from depending on the last digits.
        const auto rounded = [](double rating) { return std::round(rating * 10) / 10; };
        for (int index = 0; index < entrants; ++index) {
            const LeagueEntrant& entrant = m_league.plan().entrants[index];
            LeagueStanding& standing = m_standings[index];
            standing.entrant = index;
            standing.name = entrant.name;
            standing.rating = rounded(ratings[index].value);
            standing.low = rounded(ratings[index].low);
            standing.high = rounded(ratings[index].high);
            standing.isGivenUp = m_league.isGivenUp(index);
            standing.remark = Text::sentences(
                {entrant.remark,
                 standing.isGivenUp ? Text("It ran out of time too often, and forfeited its "
                                           "remaining games.")
                                    : Text(),
                 m_causes[index]});
        }
    }

    std::vector<LeaguePair> pairsOf(const std::vector<LeagueStanding>& ranking) const
    {
        std::vector<int> places(ranking.size());
        for (int place = 0; place < std::ssize(ranking); ++place)
            places[ranking[place].entrant] = place;
        std::map<std::pair<int, int>, LeaguePair> byPlaces;
        for (const auto& [pairing, deal, wins, draws, losses] : m_deals) {
            const int one = places[m_schedule.pairings()[pairing].first];
            const int other = places[m_schedule.pairings()[pairing].second];
            const LeaguePair empty{pairing, std::min(one, other), std::max(one, other)};
            LeaguePair& pair =
                byPlaces.try_emplace({empty.first, empty.second}, empty).first->second;
            pair.tally.addDeal(one < other ? wins : losses, draws, one < other ? losses : wins);
        }
        std::vector<LeaguePair> pairs;
        pairs.reserve(byPlaces.size());
        for (const auto& [key, pair] : byPlaces)
            pairs.push_back(pair);
        return pairs;
    }

    const League& m_league;
    const LeagueSchedule& m_schedule;
    // These two are in the order of the plan's entrants.
    std::vector<LeagueStanding> m_standings;
    std::vector<Text> m_causes;
    std::vector<PairDeal> m_deals;
};

} // namespace

League::League(LeaguePlan plan)
    : m_plan(std::move(plan)), m_schedule(m_plan), m_strikes(m_plan.entrants.size())
{
    for (int entrant = 0; entrant < std::ssize(m_plan.entrants); ++entrant)
        arenaPlanOf(m_plan, {.home = entrant, .away = entrant}).check();
}

void League::add(PlayedLeg leg)
{
    const std::uint64_t number = leg.number;
    if (m_legs.contains(number))
        return;
    const LeagueLeg planned = m_schedule.leg(number);
    m_strikes[planned.home] += leg.strikes[0];
    m_strikes[planned.away] += leg.strikes[1];
    m_legs.emplace(number, std::move(leg));
}

LeagueResult League::result() const
{
    Scorer scorer(*this);
    for (const auto& [number, played] : m_legs) {
        if (number % m_schedule.seatings() == 0)
            scorer.addMeeting(number);
    }
    return scorer.finish();
}

std::vector<LeagueGame> League::gamesOf(std::size_t pairing) const
{
    const std::uint64_t perPair = m_schedule.deals() * m_schedule.seatings();
    std::vector<LeagueGame> games;
    for (std::uint64_t number = pairing * perPair; number < (pairing + 1) * perPair; ++number) {
        const auto played = m_legs.find(m_schedule.legOfGame(number));
        if (played == m_legs.end())
            continue;
        const LeagueLeg leg = m_schedule.leg(played->first);
        const std::uint64_t deal = m_schedule.dealOfGame(number);
        ArenaGame game =
            played->second.games.game(deal - leg.deals.first, m_plan.setup.seatCount());
        std::vector<int> entrants(game.results.size(), leg.away);
        entrants[leg.homeSeat] = leg.home;
        games.push_back({number, deal, std::move(entrants), std::move(game.results),
                         std::move(game.record.forfeits)});
    }
    return games;
}

Timeline League::replay(std::uint64_t game) const
{
    if (game >= m_schedule.games())
        throw InputError(Text("The league has only %1 games.").arg(m_schedule.games()));
    const auto played = m_legs.find(m_schedule.legOfGame(game));
    if (played == m_legs.end())
        throw InputError(Text("Game %1 has not been played yet.").arg(game + 1));
    const LeagueLeg leg = m_schedule.leg(played->first);
    const std::uint64_t deal = m_schedule.dealOfGame(game);
    const ArenaPlan arena = arenaPlanOf(m_plan, leg);
    Timeline timeline = replayArenaGame(arena, deal * arena.rotations() + leg.homeSeat,
                                        played->second.games.record(deal - leg.deals.first));

    std::vector<Text> lines;
    lines.reserve(arena.setup.seats.size() + 1);
    for (Seat seat = 0; seat < arena.setup.seatCount(); ++seat) {
        lines.push_back(Text("%1: %2")
                            .arg(arena.setup.seatName(seat))
                            .arg(m_plan.entrants[leg.entrantAt(seat)].name));
    }
    if (const std::string& forfeit = timeline[Timeline::root].note; !forfeit.empty())
        lines.push_back(Text::plain(forfeit));
    timeline.setNote(Timeline::root, Text::lines(lines).english());
    return timeline;
}

} // namespace glasstable
