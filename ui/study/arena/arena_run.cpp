#include "ui/study/arena/arena_run.h"

#include "core/base/seeds.h"
#include "core/base/strings.h"

#include <QThread>

namespace glasstable::ui {

namespace {

/// Rounds grow until they take this long. Their size changes no result.
constexpr int roundMs = 200;
constexpr std::size_t mostMoments = 200;

} // namespace

ArenaRequest ArenaRequest::usualFor(const GameEntry& entry)
{
    // The level below the expert, against the one below that.
    const auto level = [&](std::size_t fromTop) {
        return entry.levels[entry.levels.size() - 1 - fromTop].agent;
    };
    std::vector<std::string> seats(std::min<std::size_t>(entry.quickSeats.size(), 4), level(2));
    seats.front() = level(1);
    ArenaRequest request{Setup::parse(entry, {}, seats, 0)};
    for (const std::size_t fromTop : {3, 2, 1})
        request.members.push_back(entry.agent(level(fromTop)));
    return request;
}

Contest ArenaRequest::toContest() const
{
    Setup seeded = setup;
    seeded.seed = trimmed(seed).empty() ? freshSeed() : parseSeed(trimmed(seed));
    if (kind == Contest::Kind::Match)
        return Contest::match(seeded, games);
    if (kind == Contest::Kind::League)
        return Contest::league(seeded, members, games);
    if (parameter.empty())
        throw InputError(Text("The first agent has no parameter to sweep."));
    const std::vector<std::string_view> listed = split(values, ',');
    return Contest::sweep(seeded, parameter, {listed.begin(), listed.end()}, games);
}

ArenaRun::ArenaRun(const Catalog& catalog)
    : m_request(ArenaRequest::usualFor(catalog.games.front()))
{
    connect(&m_worker, &Worker::failed, this, &ArenaRun::failed);
    connect(&m_worker, &Worker::failed, this, &ArenaRun::changed);
}

void ArenaRun::start()
{
    m_contest = m_request.toContest();
    m_history.clear();
    m_firstForfeit = {};
    m_worst.clear();
    m_programs.reset();
    m_winners.assign(m_contest->bouts().size(), {});
    m_dealsARound = QThread::idealThreadCount();
    Q_EMIT started();
    resume();
}

void ArenaRun::stop()
{
    m_worker.cancel();
    m_programs.reset();
    Q_EMIT changed();
}

void ArenaRun::resume()
{
    if (isUnfinished()) {
        std::vector<ArenaPlan> plans;
        for (const Contest::Bout& bout : m_contest->bouts())
            plans.push_back(bout.plan);
        const std::uint64_t first = m_contest->dealsPlayed();
        const DealRange deals{first, std::min(first + m_dealsARound, m_contest->deals())};
        m_roundTime.start();
        if (!m_programs)
            m_programs = std::make_shared<ProgramPool>();
        m_worker.start([plans, deals, programs = m_programs](
                           const Job& job) { return play(plans, deals, *programs, job); },
                       [this](const Round& round) { take(round); });
    } else {
        m_programs.reset();
    }
    Q_EMIT changed();
}

ArenaRun::Round ArenaRun::play(std::vector<ArenaPlan> plans, DealRange deals, ProgramPool& programs,
                               const Job& job)
{
    Round round{deals.size(), {}, {}};
    for (ArenaPlan& plan : plans) {
        plan.threads = job.threads;
        plan.stop = job.stop;
        const int seats = plan.setup.seatCount();
        std::vector<std::uint8_t>& winners =
            round.winners.emplace_back(deals.size() * plan.rotations());
        round.results.push_back(runDeals(
            plan, deals,
            [&](std::uint64_t deal, int rotation, const Outcome& outcome) {
                for (int agent = 0; agent < seats; ++agent) {
                    if (outcome.seats[(agent + rotation) % seats].result == Result::Win)
                        winners[(deal - deals.first) * plan.rotations() + rotation] |= 1U << agent;
                }
            },
            &programs));
    }
    return round;
}

void ArenaRun::take(const Round& round)
{
    m_contest->add(round.deals, round.results);
    for (const ArenaResult& result : round.results) {
        if (m_firstForfeit.isEmpty() && !result.forfeits.empty()) {
            const auto& [game, seat, agent, failure] = result.forfeits.front();
            m_firstForfeit = Text("Game %1, forfeited by %2: %3")
                                 .arg(game + 1)
                                 .arg(agent.title())
                                 .arg(Text::sentences(
                                     {failure.message(), failure.saveCase(usualFailuresFolder())}));
        }
    }
    for (std::size_t bout = 0; bout < m_winners.size(); ++bout)
        m_winners[bout].insert(m_winners[bout].end(), round.winners[bout].begin(),
                               round.winners[bout].end());

    if (m_history.size() == mostMoments) {
        for (std::size_t kept = 1; kept < mostMoments / 2; ++kept)
            m_history[kept] = m_history[2 * kept];
        m_history.resize(mostMoments / 2);
    }
    Moment& now = m_history.emplace_back(Moment{m_winners.front().size(), {}});
    for (const Contest::Standing& standing : m_contest->standings())
        now.standings.push_back(standing.tally);

    // Even a quick run is cut into enough rounds to show its intervals narrowing.
    if (m_roundTime.elapsed() < roundMs && m_dealsARound * 40 < m_contest->deals())
        m_dealsARound *= 2;
    resume();
}

} // namespace glasstable::ui
