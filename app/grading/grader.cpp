#include "app/grading/grader.h"

#include "ai/evaluation/debug/case_check.h"
#include "app/grading/find_program.h"
#include "app/grading/stage.h"
#include "app/platform/host.h"
#include "core/base/csv.h"
#include "core/base/strings.h"
#include "core/match/turn.h"

#include <fmt/format.h>

#include <ranges>

namespace glasstable {
namespace {

/// Runs one student's program on the test cases, and then in the games.
class Examination {
public:
    Examination(const GradingPlan& plan, Program program)
        : m_plan(plan), m_agent{plan.games.setup.entry->host.programType, {}, std::move(program)}
    {
    }

    void fillIn(Grade& grade)
    {
        const int casesPassed = runCases();
        grade.score = {casesPassed, playGames()};
        grade.status = m_failure ? Grade::Status::Faulty : Grade::Status::Marked;
        if (m_isGivenUp)
            grade.status = Grade::Status::GivenUp;
        grade.error = m_failure ? m_failure->name() : "";
        grade.remark = Text::sentences(
            {grade.remark, m_failure ? reportOf(*m_failure, m_plan.failuresFolder) : m_wrongCase});
    }

private:
    int runCases()
    {
        ProgramPool programs;
        const MoveSource agent = [&](const Observation& observation) {
            return programs.decide(m_agent, observation, {.stop = m_plan.games.stop}).move;
        };
        int passed = 0;
        for (const Case& subject : m_plan.cases) {
            if (m_timeouts.isGivenUp(m_agent))
                break;
            try {
                const Text faults =
                    Text::sentences({faultsOf(subject, agent),
                                     auditFaultsOf(subject, m_agent, {.stop = m_plan.games.stop})});
                passed += faults.isEmpty() ? 1 : 0;
                if (!faults.isEmpty() && m_wrongCase.isEmpty())
                    m_wrongCase = Text("%1: %2").arg(subject.place).arg(faults);
            } catch (const AgentFailure& failure) {
                m_timeouts.note(m_agent, failure);
                m_failure = m_failure.value_or(failure);
            }
        }
        return passed;
    }

    ScoreTally playGames()
    {
        ArenaPlan games = m_plan.games;
        games.setup.seats.front() = m_agent;
        const ArenaResult result = runArena(games, m_timeouts);
        // The opponent's forfeits would hand the student wins.
        if (std::ranges::any_of(result.agents | std::views::drop(1), &ScoreTally::forfeits)) {
            const auto forfeit = std::ranges::find_if(
                result.forfeits, [&](const Forfeit& each) { return each.agent != m_agent; });
            throw HostError(Text::sentences(
                {Text("The reference opponent failed."),
                 forfeit == result.forfeits.end() ? Text() : forfeit->failure.message()}));
        }
        if (!result.forfeits.empty())
            m_failure = m_failure.value_or(result.forfeits.front().failure);
        m_isGivenUp = !result.givenUp.empty() || m_timeouts.isGivenUp(m_agent);
        return result.agents.front();
    }

    const GradingPlan& m_plan;
    AgentSpec m_agent;
    Timeouts m_timeouts;
    bool m_isGivenUp = false;
    // Only the first failure and the first wrong case are reported.
    std::optional<AgentFailure> m_failure;
    Text m_wrongCase;
};

std::vector<std::string> displayNames(const SubmissionFiles& files,
                                      const std::vector<std::filesystem::path>& paths)
{
    constexpr std::size_t maxListed = 20;
    std::vector<std::string> names;
    for (const std::filesystem::path& path : paths | std::views::take(maxListed))
        names.push_back(files.displayName(path));
    return names;
}

std::string listed(const SubmissionFiles& files, const std::vector<std::filesystem::path>& paths)
{
    return join(displayNames(files, paths), ", ");
}

Text whyNoProgram(const SubmissionFiles& files, const ProgramSearch& search,
                  const std::string& wantedName)
{
    if (!search.unchanged.empty())
        return Text("The submission contains no agent of the student's own. These files are "
                    "unchanged from the starter kit: %1.")
            .arg(listed(files, search.unchanged));
    if (!wantedName.empty())
        return Text("The submission contains no program named %1.").arg(wantedName);
    if (files.contents().empty())
        return Text("The submission contains no files.");
    const auto keys = files.contents() | std::views::keys;
    const std::vector<std::filesystem::path> paths(keys.begin(), keys.end());
    const bool hasKitName = std::ranges::any_of(paths, [](const std::filesystem::path& path) {
        return isKitLibrary(withoutCopyNumber(path).filename().string());
    });
    return Text::sentences(
        {Text("None of the submitted files can be run as an agent: %1.").arg(listed(files, paths)),
         hasKitName ? Text("The names glasstable.py and traces.py are reserved for the starter "
                           "kit's modules, so an agent needs another name.")
                    : Text("An agent is a .py script or an executable, alone or in a zip file.")});
}

/// Returns the reason why the program to run is ambiguous, or an empty Text.
Text whyAmbiguous(const SubmissionFiles& files, const ProgramSearch& search)
{
    if (search.best.size() > 1)
        return Text("Any of these files could be the program: %1. Remove the others, or "
                    "name the one to run with --program.")
            .arg(listed(files, search.best));
    if (!search.versions.empty())
        return Text("These are different versions of a file that the program uses: %1. Remove "
                    "those that should not count.")
            .arg(listed(files, search.versions));
    if (!search.closedArchives.empty())
        return Text("%1 could not be opened, and may contain later work. Unpack it and mark again.")
            .arg(listed(files, search.closedArchives));
    return {};
}

void findAndExamine(const Submission& submission, const GradingPlan& plan, const Sandbox& sandbox,
                    Grade& grade)
{
    SubmissionFiles files(submission);
    const ProgramSearch search = findProgram(files, plan.programName);
    grade.programs = displayNames(files, search.best);
    if (search.best.empty())
        throw InputError(whyNoProgram(files, search, plan.programName));
    grade.remark = whyAmbiguous(files, search);
    if (!grade.remark.isEmpty()) {
        grade.status = Grade::Status::Ambiguous;
        return;
    }
    if (!search.others.empty())
        grade.remark = Text("The submission also contains these programs, which were not run: %1.")
                           .arg(listed(files, search.others));

    const TemporaryFolder folder;
    Program program =
        sandbox.programOf(stageSubmission(std::move(files), search.best.front(), folder.path()));
    program.timeLimitMs = plan.timeLimitMs;
    Examination(plan, std::move(program)).fillIn(grade);
}

std::vector<std::string> scoreCells(const Grade::Score& score, std::size_t cases)
{
    const auto percent = [](double share) { return fmt::format("{:.1f}", 100 * share); };
    const ScoreTally& games = score.games;
    return {std::to_string(score.casesPassed), std::to_string(cases),
            std::to_string(games.games()),     std::to_string(games.wins()),
            std::to_string(games.draws()),     std::to_string(games.losses()),
            std::to_string(games.forfeits()),  percent(games.score()),
            percent(games.interval().low),     percent(games.interval().high)};
}

} // namespace

void GradingPlan::check() const
{
    games.check();
    const GameEntry& entry = *games.setup.entry;
    for (const Case& subject : cases) {
        if (subject.timeline.setup().entry != &entry)
            subject.refuse(
                Text("This case is for a different game, not %1.").arg(entry.info().title));
        if (!subject.expect.move && !subject.expect.value && !subject.expect.passesAudit)
            subject.refuse(Text(
                "This case cannot test an agent. Add a \"move\" or a \"value\" under \"expect\"."));
        faultsOf(subject, [](const Observation& observation) { return observation.moves.front(); });
    }
}

Grade gradeSubmission(const Submission& submission, const GradingPlan& plan, const Sandbox& sandbox)
{
    if (plan.games.stop.stop_requested())
        throw Cancelled();
    Grade grade{submission.name};
    try {
        findAndExamine(submission, plan, sandbox, grade);
    } catch (const HostError& error) {
        grade.status = Grade::Status::HostError;
        grade.remark = error.message();
    } catch (const InputError& error) {
        grade.remark = error.message();
    }
    if (std::ranges::any_of(submission.uploads, &Submission::Upload::isLate))
        grade.remark = Text::sentences({Text("The course site marked it as late."), grade.remark});
    return grade;
}

std::string nameOf(Grade::Status status)
{
    constexpr std::array names{"marked",  "faulty",    "given up",
                               "not run", "ambiguous", "host error"};
    return names.at(static_cast<std::size_t>(status));
}

std::string sheetOf(const std::vector<Grade>& grades, const GradingPlan& plan)
{
    constexpr std::size_t scoreColumns = 10;
    std::string sheet = "\xEF\xBB\xBF"
                        + csvLine({"submission", "status", "cases_passed", "cases", "games", "wins",
                                   "draws", "losses", "forfeits", "score", "low", "high", "error",
                                   "remark", "program", "seed"});
    for (const Grade& grade : grades) {
        std::vector<std::string> cells = grade.score ? scoreCells(*grade.score, plan.cases.size())
                                                     : std::vector<std::string>(scoreColumns);
        cells.insert(cells.begin(), {grade.submission, nameOf(grade.status)});
        cells.insert(cells.end(), {grade.error, grade.remark.english(), join(grade.programs, ", "),
                                   std::to_string(plan.games.setup.seed)});
        for (std::string& cell : cells) {
            cell = printable(cell, std::string::npos);
            std::ranges::replace(cell, '\n', ' ');
        }
        sheet += csvLine(cells);
    }
    return sheet;
}

} // namespace glasstable
