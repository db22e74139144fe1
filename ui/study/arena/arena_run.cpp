#include "ui/study/arena/arena_run.h"

#include "core/base/seeds.h"
#include "core/base/strings.h"
#include "ui/widgets/host.h"

#include <QThread>

#include <ranges>

namespace glasstable::ui {

namespace {

/// Rounds grow until they take this long. Their size changes no result.
constexpr int roundMs = 200;
constexpr std::size_t maxMoments = 200;

/// Describes the first forfeit, and saves its position as a case.
Text reportFirstForfeit(const Contest& contest)
{
    for (const Contest::Bout& bout : contest.bouts()) {
        if (bout.result.forfeits.empty())
            continue;
        const auto& [game, seat, agent, failure] = bout.result.forfeits.front();
        return Text("Game %1, forfeited by %2: %3")
            .arg(game + 1)
            .arg(contest.titleOf(agent))
            .arg(Text::sentences({failure.message(), host().saveFailedCase(failure)}));
    }
    return {};
}

/// Records the current standings. When the history is full, every second entry is dropped.
void addMoment(std::vector<ArenaRun::Moment>& history, const Contest& contest)
{
    if (history.size() == maxMoments) {
        for (std::size_t kept = 1; kept < maxMoments / 2; ++kept)
            history[kept] = history[2 * kept];
        history.resize(maxMoments / 2);
    }
    history.push_back({contest.bouts().front().result.games(), {}});
    for (const Contest::Standing& standing : contest.standings())
        history.back().standings.push_back(standing.tally);
}

} // namespace

ArenaRequest ArenaRequest::defaultsFor(const GameEntry& entry)
{
    // The level below the expert, against the one below that.
    const auto level = [&](int fromTop) {
        return entry.levels[std::max<std::ptrdiff_t>(std::ssize(entry.levels) - 1 - fromTop, 0)]
            .agent;
    };
    std::vector<std::string> seats(std::min<std::size_t>(entry.defaultSeats.size(), 4), level(2));
    seats.front() = level(1);
    ArenaRequest request{Setup::parse(entry, {}, seats, 0)};
    for (const GameEntry::Level& each : entry.levels | std::views::take(3))
        request.members.push_back(entry.agent(each.agent));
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
    : m_request(ArenaRequest::defaultsFor(catalog.games.front()))
{
    connect(&m_worker, &Worker::failed, this, [this](const Text& cause) {
        m_runs[m_playing].error = cause;
        stop();
        Q_EMIT failed(cause);
    });
}

void ArenaRun::show(int run)
{
    m_shown = run;
    Q_EMIT switched();
    Q_EMIT changed();
}

void ArenaRun::start()
{
    const Contest contest = m_request.toContest();
    m_runs.push_back({contest, std::vector<GameLog>(contest.bouts().size())});
    const WorstSearch* worst = m_runs.back().worst.get();
    connect(worst, &WorstSearch::changed, this, &ArenaRun::worstChanged);
    connect(worst, &WorstSearch::failed, this, &ArenaRun::failed);
    show(runCount() - 1);
    resume();
}

void ArenaRun::stop()
{
    m_worker.cancel();
    m_processes.reset();
    Q_EMIT changed();
}

void ArenaRun::resume()
{
    m_playing = m_shown;
    m_runs[m_playing].error = {};
    m_dealsPerRound = 1;
    m_processes = std::make_shared<ArenaProcesses>();
    playRound();
}

void ArenaRun::playRound()
{
    const Contest& contest = m_runs[m_playing].contest;
    if (contest.isFinished()) {
        stop();
        return;
    }
    // A round has at least two games for each thread.
    const std::uint64_t gamesPerDeal =
        contest.bouts().size() * contest.bouts().front().plan.rotations();
    const std::uint64_t threads = QThread::idealThreadCount();
    m_dealsPerRound = std::max(m_dealsPerRound, (2 * threads + gamesPerDeal - 1) / gamesPerDeal);
    m_roundTime.start();
    m_worker.start(
        [contest, deals = m_dealsPerRound, processes = m_processes](const Job& job) {
            Round round{contest};
            round.logs = round.contest.play(deals, *processes, job);
            return round;
        },
        [this](const Round& round) { take(round); });
    Q_EMIT changed();
}

void ArenaRun::take(const Round& round)
{
    Run& run = m_runs[m_playing];
    run.contest = round.contest;
    for (std::size_t bout = 0; bout < run.logs.size(); ++bout)
        run.logs[bout].append(round.logs[bout]);
    if (run.firstForfeit.isEmpty())
        run.firstForfeit = reportFirstForfeit(run.contest);
    addMoment(run.history, run.contest);

    // Even a quick run is cut into enough rounds to show its intervals narrowing.
    if (m_roundTime.elapsed() < roundMs && m_dealsPerRound * 40 < run.contest.deals())
        m_dealsPerRound *= 2;
    playRound();
}

} // namespace glasstable::ui
