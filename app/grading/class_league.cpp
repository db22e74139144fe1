#include "app/grading/class_league.h"

#include "ai/evaluation/contest.h"
#include "ai/evaluation/league/play_league.h"
#include "app/external/source_version.h"
#include "app/grading/fingerprint.h"
#include "app/grading/grader.h"
#include "app/grading/league_folder.h"
#include "app/grading/prepared_submission.h"
#include "core/base/strings.h"
#include "core/match/program_spec.h"

#include <fmt/format.h>

namespace glasstable {
namespace {

namespace fs = std::filesystem;

/// What a game file shows as a submission's command. The sandbox runs its own command instead.
std::string commandNamedAfter(std::string name)
{
    std::ranges::replace(name, ' ', '_');
    try {
        std::string command = shellWord("./" + name);
        checkCommand(command);
        return command;
    } catch (const InputError&) {
        return "./submission";
    }
}

/// Gathers a league's entrants.
class Enrolment {
public:
    Enrolment(const LeagueRequest& request, Seed seed, const std::stop_token& stop)
        : m_plan{request.setup, {}, request.games, request.opponents}
    {
        m_plan.setup.seed = seed;
        if (!request.submissions.empty())
            addSubmissions(request, stop);
        for (std::size_t index = 0; index < request.agents.size(); ++index) {
            const AgentSpec& agent = request.agents[index];
            const std::string name = index < request.agentNames.size()
                                         ? request.agentNames[index]
                                         : shortTitle(agent).english();
            m_plan.entrants.push_back(
                {uniqueName(name), agent, agent.program ? sourceVersion(*agent.program) : ""});
        }
        if (m_plan.entrants.size() < 2 && !m_plan.absentees.empty())
            throw InputError(
                Text("A league needs at least two agents that can be run. %1: %2")
                    .arg(m_plan.absentees.front().name)
                    .arg(printable(m_plan.absentees.front().remark.english(), std::string::npos)));
    }

    const LeaguePlan& plan() const { return m_plan; }

private:
    void addSubmissions(const LeagueRequest& request, const std::stop_token& stop)
    {
        const std::vector<Submission> submissions =
            findClass(request.submissions, [&](const fs::path& path) {
                std::error_code ignored;
                return fs::equivalent(path, request.out, ignored)
                       || fs::equivalent(path, request.failuresFolder, ignored)
                       || (request.isExcluded && request.isExcluded(path));
            });
        if (submissions.size() > LeaguePlan::maxEntrants)
            throw InputError(Text("A league needs 2 to %1 agents.").arg(LeaguePlan::maxEntrants));
        std::vector<fs::path> privatePaths{request.submissions};
        privatePaths.insert(privatePaths.end(), {request.out, request.failuresFolder});
        std::erase(privatePaths, fs::path());
        const Sandbox sandbox = gradingSandbox(request.isConfined, privatePaths);

        std::vector<std::string> fingerprints;
        std::vector<std::string> names;
        for (const Submission& submission : submissions) {
            if (stop.stop_requested())
                throw Cancelled();
            PreparedSubmission prepared =
                prepareSubmission(submission, sandbox, {request.programName, request.timeLimitMs});
            if (prepared.hostError)
                throw HostError(*prepared.hostError);
            const std::string name = uniqueName(submission.name);
            const Text remark = withLateness(submission, prepared.remark);
            if (!prepared.program) {
                const auto status =
                    prepared.isAmbiguous ? Grade::Status::Ambiguous : Grade::Status::NotRun;
                m_plan.absentees.push_back({name, nameOf(status), remark});
                continue;
            }
            prepared.program->command = commandNamedAfter(name);
            const AgentSpec agent{request.setup.entry->host.programType, {}, prepared.program};
            m_plan.entrants.push_back({name, agent, prepared.version, remark});
            fingerprints.push_back(prepared.fingerprint);
            names.push_back(name);
        }
        flagIdentical(findIdentical(fingerprints, names));
    }

    void flagIdentical(const std::vector<std::vector<std::string>>& identical)
    {
        for (std::size_t index = 0; index < identical.size(); ++index) {
            if (identical[index].empty())
                continue;
            Text& remark = m_plan.entrants[index].remark;
            remark = Text::sentences(
                {remark,
                 Text("Its code is identical to that of %1.").arg(join(identical[index], ", "))});
        }
    }

    std::string uniqueName(std::string_view wanted)
    {
        constexpr std::size_t maxBytes = 200;
        std::string first = printable(wanted, maxBytes);
        std::ranges::replace(first, '\n', ' ');
        std::string name = first;
        for (int copy = 2; !m_names.insert(name).second; ++copy)
            name = fmt::format("{} ({})", first, copy);
        return name;
    }

    LeaguePlan m_plan;
    std::set<std::string> m_names;
};

} // namespace

LeagueRun runLeague(const LeagueRequest& request, const std::stop_token& stop,
                    const std::function<void(std::uint64_t, std::uint64_t)>& onProgress)
{
    std::optional<LeagueFolder> folder;
    Seed seed = request.setup.seed;
    if (!request.out.empty()) {
        std::error_code ignored;
        if (fs::equivalent(request.out, request.submissions, ignored))
            throw InputError(Text("This folder holds the submissions. Choose a new folder for the "
                                  "league's games."))
                .inFile(request.out.string());
        folder.emplace(request.out);
        if (!request.hasChosenSeed)
            seed = folder->seed().value_or(seed);
    }
    const Enrolment enrolment(request, seed, stop);
    LeagueRun run{League(enrolment.plan())};
    LeagueJob job{request.shard, request.jobs, stop, {}, onProgress};
    if (folder) {
        folder->resume(run.league, request.shard);
        job.onLeg = [&](const PlayedLeg& leg) { folder->append(run.league, leg); };
    }
    std::vector<Text> saved;
    job.onFailure = [&](const AgentFailure& failure) {
        constexpr std::size_t maxSaved = 5;
        if (!request.failuresFolder.empty() && saved.size() < maxSaved)
            saved.push_back(Text::sentences(
                {failure.title(), saveFailedCase(failure, request.failuresFolder)}));
    };

    try {
        playLeague(run.league, job);
    } catch (const Cancelled&) {
        run.outcome = LeagueRun::Outcome::Interrupted;
        run.notice = Text("The league was interrupted.");
    } catch (const InputError& error) {
        run.outcome = LeagueRun::Outcome::HostError;
        run.notice = error.message();
    }
    run.result = run.league.result();
    if (folder && run.outcome != LeagueRun::Outcome::Complete)
        run.notice = Text::sentences(
            {run.notice, Text("The games so far are kept in %1. To resume, run the same league "
                              "with that folder again.")
                             .arg(request.out.string())});
    if (folder && run.result.isFinished())
        run.notice = folder->writeRanking(run.result);
    run.notice = Text::lines({run.notice, Text::lines(saved)});
    return run;
}

League openLeague(const fs::path& folder, const Catalog& catalog)
{
    return LeagueFolder(folder).read(catalog);
}

} // namespace glasstable
