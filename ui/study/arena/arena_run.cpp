#include "ui/study/arena/arena_run.h"

#include "core/base/seeds.h"
#include "core/base/strings.h"
#include "ui/study/arena/run_folder.h"
#include "ui/widgets/host.h"
#include "ui/widgets/saved_agents.h"

#include <QThread>

#include <ranges>

namespace glasstable::ui {

namespace {

/// Rounds grow until they take this long. Their size changes no result.
constexpr int roundMs = 200;
/// A long run is saved this often, so that a crash loses little of it.
constexpr int saveIntervalMs = 30'000;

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

/// A run of the plan, with each saved agent as it is now. Throws InputError.
KeptRun runOfCurrentAgents(ContestPlan plan)
{
    const SavedAgents& agents = SavedAgents::instance();
    std::map<std::string, std::string> versions;
    for (AgentSpec* program : plan.programs()) {
        *program = agents.currentFormOf(*program);
        if (!versions.contains(savedNameOf(*program)))
            versions[savedNameOf(*program)] = agents.versionOf(*program);
    }
    KeptRun run(std::move(plan));
    run.versions = std::move(versions);
    run.started = timeOfNewRun();
    return run;
}

/// The name of the first saved agent that is not what it was, or an empty string.
std::string firstChangedAgent(const KeptRun& now, const KeptRun& before)
{
    const std::vector<AgentSpec> earlier = before.contest.agents();
    for (const AgentSpec& agent : now.contest.agents()) {
        if (!agent.program)
            continue;
        std::string name = savedNameOf(agent);
        const auto version = before.versions.find(name);
        if (std::ranges::count(earlier, agent) == 0 || version == before.versions.end()
            || version->second != now.versions.at(name))
            return name;
    }
    return {};
}

/// Approves each program whose command and folder are exactly those of a saved agent, so that the
/// panel can ask it for the traces of a kept game.
KeptRun withOwnProgramsApproved(KeptRun run)
{
    for (AgentSpec* program : run.plan.programs()) {
        for (const AgentSpec& saved : SavedAgents::instance().programsFor(*run.plan.setup.entry)) {
            if (isSameProgram(*program, saved))
                *program = program->approved();
        }
    }
    run.contest.continueWith(run.plan.toContest());
    return run;
}

/// Returns nothing for a program that is no longer saved for this game.
Player followedAgent(const AgentSpec& agent, const GameEntry& entry)
{
    if (!agent.program)
        return agent;
    for (const AgentSpec& saved : SavedAgents::instance().programsFor(entry)) {
        if (savedNameOf(saved) != savedNameOf(agent))
            continue;
        // Its parameters keep their values, unless they have been declared differently.
        return saved.type == agent.type ? SavedAgents::instance().currentFormOf(agent) : saved;
    }
    return std::nullopt;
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
    ArenaRequest request{{Setup::parse(entry, {}, seats, 0)}};
    for (const GameEntry::Level& each : entry.levels | std::views::take(3))
        request.members.push_back(entry.agent(each.agent));
    return request;
}

ArenaRequest ArenaRequest::trialOf(const GameEntry& entry, const AgentSpec& program)
{
    ArenaRequest request = defaultsFor(entry);
    std::ranges::fill(request.setup.seats, entry.defaultOpponent());
    request.setup.seats.front() = program;
    request.games = trialGames;
    return request;
}

void ArenaRequest::followSavedAgents()
{
    const GameEntry& entry = *setup.entry;
    for (Player& player : setup.seats)
        player = followedAgent(player.value(), entry).value_or(entry.defaultOpponent());
    for (const AgentSpec& member : std::exchange(members, {})) {
        if (const Player current = followedAgent(member, entry))
            members.push_back(*current);
    }
}

ArenaRun::ArenaRun(const Catalog& catalog)
    : m_catalog(catalog), m_request(ArenaRequest::defaultsFor(catalog.games.front()))
{
    connect(&m_worker, &Worker::failed, this, [this](const Text& cause) {
        m_runs[m_playing].error = cause;
        stop();
        Q_EMIT failed(cause);
    });
    connect(&m_loader, &Worker::failed, this, &ArenaRun::failed);
}

ArenaRun::~ArenaRun()
{
    blockSignals(true);
    saveProgress();
}

void ArenaRun::loadKeptRuns()
{
    if (std::exchange(m_hasLoaded, true))
        return;
    m_loader.start([&catalog = m_catalog](const Job& job) { return loadRuns(catalog, job); },
                   [this](const LoadedRuns& loaded) {
                       const int before = runCount();
                       for (const KeptRun& run : loaded.runs | std::views::reverse) {
                           if (std::ranges::count(m_runs, run.started, &KeptRun::started) == 0)
                               m_runs.push_front(adopt(withOwnProgramsApproved(run)));
                       }
                       if (const int added = runCount() - before; added > 0) {
                           m_playing += before == 0 ? 0 : added;
                           show(before == 0 ? added - 1 : m_shown + added);
                       }
                       if (!loaded.problem.isEmpty())
                           Q_EMIT failed(loaded.problem);
                   });
}

std::optional<int> ArenaRun::lastRunOf(const std::string& name, const GameEntry& entry) const
{
    for (int index = runCount() - 1; index >= 0; --index) {
        const KeptRun& run = runAt(index);
        if (run.plan.setup.entry == &entry && run.versions.contains(name)
            && run.contest.dealsPlayed() > 0)
            return index;
    }
    return std::nullopt;
}

void ArenaRun::show(int run)
{
    m_shown = run;
    Q_EMIT switched();
    Q_EMIT changed();
}

const KeptRun* ArenaRun::baseline() const
{
    const auto found = std::ranges::find(m_runs, shown().baseline, &KeptRun::started);
    return shown().baseline.empty() || found == m_runs.end() ? nullptr : &*found;
}

void ArenaRun::start()
{
    ContestPlan plan = static_cast<const ContestPlan&>(m_request);
    const std::string_view seed = trimmed(m_request.seed);
    plan.setup.seed = seed.empty() ? freshSeed() : parseSeed(seed);
    begin(runOfCurrentAgents(plan));
}

void ArenaRun::startTrial(const GameEntry& entry, const AgentSpec& program)
{
    m_request = ArenaRequest::trialOf(entry, program);
    start();
}

void ArenaRun::compareWith(int run, std::string subject)
{
    const KeptRun& earlier = runAt(run);
    ContestPlan plan = earlier.plan;
    if (!earlier.contest.isFinished())
        plan.games = std::max(1, static_cast<int>(earlier.logs.front().size()));
    KeptRun again = runOfCurrentAgents(plan);
    if (subject.empty())
        subject = firstChangedAgent(again, earlier);
    if (subject.empty() && !plan.programs().empty())
        subject = savedNameOf(*plan.programs().front());
    again.baseline = earlier.started;
    again.subject = std::move(subject);
    begin(std::move(again));
}

void ArenaRun::stop()
{
    m_worker.cancel();
    m_processes.reset();
    saveProgress();
    Q_EMIT changed();
}

void ArenaRun::resume()
{
    // A program from a run's file is approved only if it is exactly what the user has saved.
    const KeptRun current = runOfCurrentAgents(shown().plan);
    if (const std::string name = firstChangedAgent(current, shown()); !name.empty())
        throw InputError(Text("%1 has changed since this run began, so the run cannot go on. "
                              "Compare the new version with it instead.")
                             .arg(name));
    m_runs[m_shown].contest.continueWith(current.contest);
    playShownRun();
}

void ArenaRun::removeShown()
{
    deleteStoredRun(shown());
    if (m_playing == m_shown) {
        m_worker.cancel();
        m_processes.reset();
    }
    m_runs.erase(m_runs.begin() + m_shown);
    if (m_playing >= m_shown)
        m_playing = std::max(m_playing - 1, 0);
    show(std::max(std::min(m_shown, runCount() - 1), 0));
}

ArenaRun::Run ArenaRun::adopt(KeptRun kept) const
{
    Run run{std::move(kept)};
    connect(run.worst.get(), &WorstSearch::changed, this, &ArenaRun::worstChanged);
    connect(run.worst.get(), &WorstSearch::failed, this, &ArenaRun::failed);
    return run;
}

void ArenaRun::begin(KeptRun run)
{
    m_runs.push_back(adopt(std::move(run)));
    show(runCount() - 1);
    playShownRun();
}

void ArenaRun::playShownRun()
{
    saveProgress();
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
        [contest, printed = m_runs[m_playing].printed, deals = m_dealsPerRound,
         processes = m_processes](const Job& job) {
            Round round{contest, printed};
            round.logs = round.contest.play(deals, *processes, job, &round.printed);
            return round;
        },
        [this](const Round& round) { take(round); });
    Q_EMIT changed();
}

void ArenaRun::take(const Round& round)
{
    Run& run = m_runs[m_playing];
    run.contest = round.contest;
    run.printed = round.printed;
    run.isUnsaved = true;
    for (std::size_t bout = 0; bout < run.logs.size(); ++bout)
        run.logs[bout].append(round.logs[bout]);
    if (run.firstForfeit.isEmpty())
        run.firstForfeit = reportFirstForfeit(run.contest);
    run.noteStandings();
    if (m_sinceSave.elapsed() > saveIntervalMs)
        saveProgress();

    // Even a quick run is cut into enough rounds to show its intervals narrowing.
    if (m_roundTime.elapsed() < roundMs && m_dealsPerRound * 40 < run.contest.deals())
        m_dealsPerRound *= 2;
    playRound();
}

void ArenaRun::saveProgress()
{
    m_sinceSave.start();
    if (m_runs.empty() || !m_runs[m_playing].isUnsaved)
        return;
    try {
        storeRun(m_runs[m_playing]);
        m_runs[m_playing].isUnsaved = false;
    } catch (const InputError& error) {
        Q_EMIT failed(Text("This run could not be saved, so export its results before you quit. %1")
                          .arg(error.message()));
    }
}

} // namespace glasstable::ui
