#include "ai/evaluation/league/play_league.h"

#include "ai/evaluation/in_order.h"

#include <atomic>
#include <system_error>

namespace glasstable {
namespace {

/// Whether the home and the away entrant had been given up when a leg began.
using GivenUp = std::array<bool, 2>;

/// Plays legs on several threads, but accepts them in order. When a program is given up, the pass
/// ends, and the next pass plays that program's later legs again. So a program is given up at the
/// same game, however many threads there are and wherever the run was resumed.
class LeaguePlayer {
public:
    LeaguePlayer(League& league, const LeagueJob& job) : m_league(league), m_job(job)
    {
        for (std::uint64_t number = 0; number < league.schedule().legCount(); ++number) {
            if (!job.shard.has(number))
                continue;
            const std::uint64_t games = league.schedule().leg(number).deals.size();
            m_totalGames += games;
            if (league.legs().contains(number))
                m_acceptedGames += games;
            else
                m_pending.push_back(number);
        }
    }

    void run()
    {
        const auto work = [this](std::uint64_t index, const std::stop_token& stop) {
            return recallOrPlay(m_pending[index], stop);
        };
        const auto take = [this](PlayedLeg leg) { return accept(std::move(leg)); };
        const auto report = [this](std::uint64_t) {
            if (m_job.onProgress)
                m_job.onProgress(m_finishedGames, m_totalGames);
        };
        for (std::uint64_t next = 0; next < m_pending.size();) {
            m_isGivenUp.resize(m_league.plan().entrants.size());
            for (int entrant = 0; entrant < std::ssize(m_isGivenUp); ++entrant)
                m_isGivenUp[entrant] = m_league.isGivenUp(entrant);
            m_finishedGames = m_acceptedGames;
            next = InOrder<PlayedLeg>(next, m_pending.size(), work, take)
                       .run(m_job.threads, m_job.stop, report);
        }
    }

private:
    GivenUp givenUpIn(const LeagueLeg& leg) const
    {
        return {m_isGivenUp[leg.home], m_isGivenUp[leg.away]};
    }

    PlayedLeg recallOrPlay(std::uint64_t number, const std::stop_token& stop)
    {
        const GivenUp givenUp = givenUpIn(m_league.schedule().leg(number));
        std::unique_lock lock(m_guard);
        if (const auto early = m_early.find(number);
            early != m_early.end() && early->second.first == givenUp) {
            m_finishedGames += early->second.second.games.size();
            return early->second.second;
        }
        lock.unlock();
        PlayedLeg played = play(number, givenUp, stop);
        lock.lock();
        m_early[number] = {givenUp, played};
        return played;
    }

    PlayedLeg play(std::uint64_t number, const GivenUp& givenUp, const std::stop_token& stop)
    {
        const LeagueLeg leg = m_league.schedule().leg(number);
        ArenaPlan arena = arenaPlanOf(m_league.plan(), leg);
        arena.stop = stop;
        Timeouts timeouts;
        for (std::size_t side = 0; side < givenUp.size(); ++side) {
            if (givenUp[side])
                timeouts.note(m_league.plan().entrants[side == 0 ? leg.home : leg.away].agent,
                              AgentFailure(AgentFailure::Kind::NeverStarted, {}));
        }

        ArenaProcesses processes;
        PlayedLeg played{number};
        for (std::uint64_t deal = leg.deals.first; deal < leg.deals.end; ++deal) {
            if (stop.stop_requested())
                throw Cancelled();
            const ArenaGame game = playArenaGame(arena, deal * arena.rotations() + leg.homeSeat,
                                                 arena.job(), processes, timeouts);
            for (const Forfeit& forfeit : game.failures) {
                timeouts.note(forfeit.agent, forfeit.failure);
                played.strikes[forfeit.seat == leg.homeSeat ? 0 : 1] += forfeit.failure.strikes();
                const std::scoped_lock lock(m_guard);
                if (m_job.onFailure)
                    m_job.onFailure(forfeit.failure);
            }
            played.games.add(arena, game);
            ++m_finishedGames;
        }
        return played;
    }

    /// Returns false if the leg made the league give up on a program.
    bool accept(PlayedLeg played)
    {
        if (m_job.onLeg)
            m_job.onLeg(played);
        const LeagueLeg leg = m_league.schedule().leg(played.number);
        const std::scoped_lock lock(m_guard);
        m_early.erase(played.number);
        m_acceptedGames += played.games.size();
        m_league.add(std::move(played));
        return givenUpIn(leg)
               == GivenUp{m_league.isGivenUp(leg.home), m_league.isGivenUp(leg.away)};
    }

    League& m_league;
    const LeagueJob& m_job;
    std::vector<std::uint64_t> m_pending;
    /// For each entrant, as it was at the start of the pass.
    std::vector<bool> m_isGivenUp;
    std::uint64_t m_totalGames = 0;
    std::uint64_t m_acceptedGames = 0;
    std::atomic<std::uint64_t> m_finishedGames = 0;

    std::mutex m_guard;
    /// The legs that are finished but not yet accepted. A later pass can use most of them.
    std::map<std::uint64_t, std::pair<GivenUp, PlayedLeg>> m_early;
};

} // namespace

void playLeague(League& league, const LeagueJob& job)
{
    try {
        LeaguePlayer(league, job).run();
    } catch (const std::system_error& error) {
        throw HostError(Text::plain(error.what()));
    }
}

} // namespace glasstable
