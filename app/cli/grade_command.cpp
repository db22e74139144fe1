#include "app/catalog.h"
#include "app/cli/command.h"
#include "app/cli/gradebook_flags.h"
#include "app/grading/class_grading.h"
#include "app/grading/submission_marks.h"
#include "app/platform/interrupt.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <ostream>

namespace glasstable::cli {
namespace {

struct GradeOptions : GameOptions {
    Path folder;
    std::vector<Path> cases;
    int games = defaultGradingGames;
    /// 0 means the game's default number of players.
    int players = 0;
    int jobs = defaultJobs();
    std::string program;
    bool noSandbox = false;
    bool audit = false;
    bool trees = false;
    std::optional<std::string> weights;
    std::optional<std::string> algorithm;
    Path out;
    GradebookFlags gradebook;

    explicit GradeOptions(Flags& flags)
        : GameOptions(flags, "The opponent that every submission plays against")
    {
        flags.require("DIR", folder, "A folder with a script or a folder for each student");
        flags.add("--cases", cases, "A file of cases to test the agents on; may be repeated");
        flags.addGames(games, "The number of games for each submission (default: 100)");
        flags.add("--audit", audit, "Also check each agent's traces against its own algorithm");
        flags.add("--trees", trees, "Also run each agent on the test trees");
        flags
            .add("--algorithm", algorithm,
                 "The algorithm that the audit must find: minimax, alphabeta, expectimax, mcts or "
                 "genetic")
            .valueName = "NAME";
        flags.add("--weights", weights,
                  "The weight of each part in the mark, as in cases=20,games=30,audit=40,trees=10 "
                  "(default: equal)");
        flags.addPlayers(players, "The number of seats");
        flags.addJobs(jobs);
        flags.add("--program", program, "The file to run in each submission").valueName = "NAME";
        flags.add("--no-sandbox", noSandbox,
                  "Run the submissions without a sandbox, with all of your permissions");
        flags.require("--out", out, "The CSV file to write");
        gradebook.addTo(flags);
    }
};

Rubric rubricOf(const GradeOptions& options)
{
    const bool wantsAudit = options.audit || options.algorithm;
    Rubric rubric{.audit = wantsAudit ? 1.0 : 0.0, .trees = options.trees ? 1.0 : 0.0};
    if (options.algorithm)
        rubric.setAlgorithm(*options.algorithm);
    if (!options.weights)
        return rubric;
    rubric.setWeights(*options.weights);
    if ((options.audit && rubric.audit == 0) || (options.trees && rubric.trees == 0))
        throw InputError(
            Text("--weights must give a weight to each part that --audit or --trees asks for."));
    if (options.algorithm && rubric.audit == 0)
        throw InputError(
            Text("--algorithm is checked by the audit, so give the audit a weight in --weights."));
    if (rubric.cases > 0 && options.cases.empty())
        throw InputError(
            Text("The cases have a weight, but there are none. Name them with --cases."));
    return rubric;
}

GradingPlan gradingPlanOf(const GradeOptions& options, Console& console)
{
    options.rejectSeveralAgents();
    const GameEntry& entry = catalog().find(options.game);
    const std::size_t seats = options.players > 0 ? options.players : entry.defaultSeats.size();
    Setup setup = Setup::parse(entry, options.rules, std::vector(seats, options.agents.front()),
                               options.seed.value_or(freshGradingSeed()));
    options.approve(setup.seats);
    // GCC 12 destroys a nested aggregate twice if a later initialiser throws, so this is separate.
    const ArenaPlan games{setup, static_cast<std::uint64_t>(options.games), options.jobs};
    return {games,
            loadCases(options.cases, {}, console),
            options.program,
            options.programLimitMs(),
            options.failures,
            rubricOf(options)};
}

void printGrade(const Grade& grade, Console& console)
{
    const std::string programs = join(grade.programs, ", ");
    if (console.json) {
        printJsonLine(
            {{"submission", grade.submission},
             {"status", nameOf(grade.status)},
             {"program", programs},
             {"mark", grade.score ? Json(std::round(1000 * grade.score->mark) / 10) : Json()}},
            console);
        return;
    }
    const std::string detail = grade.score ? programs : grade.remark.english();
    console.out << printable(grade.submission + ": " + nameOf(grade.status) + " (" + detail + ")",
                             std::string::npos)
                << '\n'
                << std::flush;
}

ExitStatus runGrade(const GradeOptions& options, Console& console)
{
    const bool printsSheet = options.out == "-";
    const std::optional<Gradebook> gradebook = options.gradebook.open(options.out);
    GradingRequest request{options.folder,
                           gradingPlanOf(options, console),
                           !options.noSandbox,
                           printsSheet ? Path() : options.out,
                           options.cases,
                           {},
                           inputsOf(options.cases, options.rules, options.agents)};
    std::optional<OutputFile> copy;
    if (gradebook) {
        request.inputs.push_back(options.gradebook.file);
        request.protectedFiles.push_back(options.gradebook.file);
        copy.emplace(options.out, request.protectedFiles);
        request.isExcluded = [&copy](const Path& path) { return copy->isThisOrBackup(path); };
        if (!printsSheet)
            request.sheet.replace_extension(".details.csv");
    }

    const InterruptWatch interrupt;
    const ClassGrades graded =
        gradeClass(request, interrupt.token(), [&](const ClassGrades& soFar) {
            if (!printsSheet)
                printGrade(soFar.grades.back(), console);
        });
    if (printsSheet && !gradebook && !graded.grades.empty())
        console.out << sheetOf(graded.grades, request.plan);
    printNotice(graded.notice, console);
    if (graded.outcome == ClassGrades::Outcome::Interrupted)
        return interruptedStatus;
    if (gradebook && copy) {
        writeGradebook(fillFromGrades(*gradebook, graded), *copy, console);
        if (!printsSheet)
            printNotice(Text("The details are in %1.").arg(request.sheet.string()), console);
    }
    return graded.outcome == ClassGrades::Outcome::Complete ? Success : CheckFailed;
}

} // namespace

void addGradeCommand(Commands& commands)
{
    commands.add("grade", "Mark a class's agents, and write the marks as CSV", runGrade);
}

} // namespace glasstable::cli
