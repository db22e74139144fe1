#include "app/grading/grader.h"

#include "ai/evaluation/debug/case_check.h"
#include "ai/teaching/trees/tree_suite.h"
#include "app/grading/prepared_submission.h"
#include "app/grading/submission_files.h"
#include "core/base/csv.h"
#include "core/base/strings.h"
#include "core/match/turn.h"

#include <fmt/format.h>

#include <mutex>
#include <ranges>

namespace glasstable {
namespace {

constexpr int auditedGames = 10;

double weightOfCases(const GradingPlan& plan)
{
    return plan.cases.empty() ? 0 : plan.rubric.cases;
}

double totalWeight(const GradingPlan& plan)
{
    return weightOfCases(plan) + plan.rubric.games + plan.rubric.audit + plan.rubric.trees;
}

double weightedMark(const Grade::Score& score, const GradingPlan& plan)
{
    const Rubric& rubric = plan.rubric;
    const double cases = static_cast<double>(std::max<std::size_t>(plan.cases.size(), 1));
    return (weightOfCases(plan) * score.casesPassed / cases + rubric.games * score.games.score()
            + rubric.audit * score.audit.value_or(0) + rubric.trees * score.trees.value_or(0))
           / totalWeight(plan);
}

/// A script that is a whole submission runs under a fixed name. This puts its own name back.
AgentFailure withScriptName(const AgentFailure& failure, const std::string& name)
{
    if (!failure.exchange())
        return failure;
    const auto exchange = std::make_shared<Exchange>(*failure.exchange());
    const std::string staged = "/" + std::string(SubmissionFiles::loneScript);
    std::string& errors = exchange->errors;
    for (std::size_t at = errors.find(staged); at != std::string::npos;
         at = errors.find(staged, at + 1 + name.size()))
        errors.replace(at, staged.size(), "/" + name);
    return {failure.kind(), failure.detail(), exchange, failure.caseText()};
}

/// Runs one student's program on the test cases and in the games, and then checks its algorithm.
class Assessment {
public:
    Assessment(const GradingPlan& plan, Program program)
        : m_plan(plan), m_agent{plan.games.setup.entry->host.programType, {}, std::move(program)}
    {
    }

    void fillIn(Grade& grade)
    {
        const int casesPassed = runCases();
        Grade::Score score{casesPassed, playGames()};
        const auto [audit, trees] = checkAlgorithm(score);
        const bool failedEveryGame = score.games.forfeits() == score.games.games();
        score.mark = weightedMark(score, m_plan);
        grade.score = std::move(score);
        grade.status = m_failure ? Grade::Status::Faulty : Grade::Status::Marked;
        if (m_isGivenUp)
            grade.status = Grade::Status::GivenUp;
        grade.error = m_failure ? m_failure->name() : "";
        // The most decisive remark comes first. A program that cannot play at all needs no second
        // explanation for the trees.
        grade.remark = Text::lines({m_failure ? reportFailure(grade) : Text(),
                                    trees.gaveNoMove && !failedEveryGame ? trees.remark : Text(),
                                    m_failure ? Text() : m_wrongCase, audit.remark,
                                    trees.gaveNoMove ? Text() : trees.remark, grade.remark});
    }

private:
    Text reportFailure(const Grade& grade) const
    {
        const bool isLoneScript = grade.programs == std::vector{grade.submission};
        const AgentFailure& failure = m_failure.value();
        // Two submissions that fail in the same position save it under the same name.
        static std::mutex folderGuard;
        const std::scoped_lock lock(folderGuard);
        return reportOf(isLoneScript ? withScriptName(failure, grade.submission) : failure,
                        m_plan.failuresFolder);
    }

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

    /// Returns the marks for the audit and for the test trees.
    std::pair<PartMark, PartMark> checkAlgorithm(Grade::Score& score)
    {
        const Rubric& rubric = m_plan.rubric;
        const Job job{.stop = m_plan.games.stop};
        PartMark audit;
        PartMark trees;
        try {
            if (rubric.audit > 0 && !m_isGivenUp) {
                const AuditReport report =
                    runAudit({m_plan.games.setup, m_agent, auditedGames, {}, false}, job);
                score.algorithm = Text::list(report.recognised);
                audit = rubric.markOf(report);
            }
            if (rubric.trees > 0 && !m_isGivenUp)
                trees = rubric.markOf(runTreeSuite(m_agent, job));
        } catch (const AgentFailure& failure) {
            m_failure = m_failure.value_or(failure);
        }
        if (rubric.audit > 0)
            score.audit = audit.share;
        if (rubric.trees > 0)
            score.trees = trees.share;
        return {audit, trees};
    }

    const GradingPlan& m_plan;
    AgentSpec m_agent;
    Timeouts m_timeouts;
    bool m_isGivenUp = false;
    // Only the first failure and the first wrong case are reported.
    std::optional<AgentFailure> m_failure;
    Text m_wrongCase;
};

std::string percentCell(std::optional<double> share)
{
    return share ? fmt::format("{:.1f}", 100 * *share) : "";
}

std::vector<std::string> scoreCells(const Grade::Score& score, std::size_t cases)
{
    const ScoreTally& games = score.games;
    return {std::to_string(score.casesPassed), std::to_string(cases),
            std::to_string(games.games()),     std::to_string(games.wins()),
            std::to_string(games.draws()),     std::to_string(games.losses()),
            std::to_string(games.forfeits()),  percentCell(games.score()),
            percentCell(games.interval().low), percentCell(games.interval().high)};
}

} // namespace

void GradingPlan::check() const
{
    games.check();
    if (totalWeight(*this) <= 0)
        throw InputError(
            Text("No part of the grading has a weight. Give a weight to the games, the "
                 "audit or the test trees, or add some cases."));
    if (rubric.trees > 0
        && (rubric.algorithm == Rubric::Algorithm::Mcts
            || rubric.algorithm == Rubric::Algorithm::Genetic))
        throw InputError(Text("The test trees need exact values, which Monte Carlo tree search and "
                              "genetic algorithms do not find. Give the test trees no weight."));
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
    const bool gradesAlgorithm = plan.rubric.audit > 0 || plan.rubric.trees > 0;
    const PreparedSubmission prepared = prepareSubmission(
        submission, sandbox, {plan.programName, plan.timeLimitMs, gradesAlgorithm});
    Grade grade{.submission = submission.name,
                .status = prepared.isAmbiguous ? Grade::Status::Ambiguous : Grade::Status::NotRun,
                .programs = prepared.candidates,
                .remark = prepared.remark,
                .fingerprint = prepared.fingerprint};
    try {
        if (prepared.hostError)
            throw HostError(*prepared.hostError);
        if (prepared.program)
            Assessment(plan, *prepared.program).fillIn(grade);
    } catch (const HostError& error) {
        grade.status = Grade::Status::HostError;
        grade.remark = error.message();
    } catch (const InputError& error) {
        grade.remark = error.message();
    }
    grade.remark = withLateness(submission, grade.remark);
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
    std::string sheet =
        "\xEF\xBB\xBF"
        + csvLine({"submission", "status",       "cases_passed", "cases", "games", "wins",
                   "draws",      "losses",       "forfeits",     "score", "low",   "high",
                   "error",      "remark",       "program",      "seed",  "audit", "trees",
                   "algorithm",  "identical_to", "mark"});
    for (const Grade& grade : grades) {
        std::vector<std::string> cells = grade.score ? scoreCells(*grade.score, plan.cases.size())
                                                     : std::vector<std::string>(scoreColumns);
        cells.insert(cells.begin(), {grade.submission, nameOf(grade.status)});
        cells.insert(cells.end(), {grade.error, grade.remark.english(), join(grade.programs, ", "),
                                   std::to_string(plan.games.setup.seed)});
        const Grade::Score score = grade.score.value_or(Grade::Score());
        cells.insert(cells.end(),
                     {percentCell(score.audit), percentCell(score.trees), score.algorithm.english(),
                      join(grade.identicalTo, ", "), grade.score ? percentCell(score.mark) : ""});
        for (std::string& cell : cells) {
            cell = printable(cell, std::string::npos);
            std::ranges::replace(cell, '\n', ' ');
        }
        sheet += csvLine(cells);
    }
    return sheet;
}

} // namespace glasstable
