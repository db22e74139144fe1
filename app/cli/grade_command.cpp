#include "app/catalog.h"
#include "app/cli/command.h"
#include "app/grading/class_grading.h"
#include "app/platform/interrupt.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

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
    Path out;

    explicit GradeOptions(Flags& flags)
        : GameOptions(flags, "The opponent that every submission plays against")
    {
        flags.require("DIR", folder, "A folder with a script or a folder for each student");
        flags.add("--cases", cases, "A file of cases to test the agents on; may be repeated");
        flags.addGames(games, "The number of games for each submission (default: 100)");
        flags.addPlayers(players, "The number of seats");
        flags.addJobs(jobs);
        flags.add("--program", program, "The file to run in each submission").valueName = "NAME";
        flags.add("--no-sandbox", noSandbox,
                  "Run the submissions without a sandbox, with all of your permissions");
        flags.require("--out", out, "The CSV file to write");
    }
};

GradingPlan gradingPlanOf(const GradeOptions& options, Console& console)
{
    options.rejectSeveralAgents();
    const GameEntry& entry = catalog().find(options.game);
    const std::size_t seats = options.players > 0 ? options.players : entry.defaultSeats.size();
    Setup setup = Setup::parse(entry, options.rules, std::vector(seats, options.agents.front()),
                               options.seed.value_or(freshGradingSeed()));
    options.approve(setup.seats);
    GradingPlan plan{{setup, static_cast<std::uint64_t>(options.games), options.jobs},
                     loadCases(options.cases, {}, console),
                     options.program,
                     options.programLimitMs(),
                     options.failures};
    plan.check();
    return plan;
}

void printGrade(const Grade& grade, Console& console)
{
    const std::string programs = join(grade.programs, ", ");
    if (console.json) {
        printJsonLine({{"submission", grade.submission},
                       {"status", nameOf(grade.status)},
                       {"program", programs}},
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
    std::vector<Path> paths = options.cases;
    paths.push_back(options.folder);
    std::optional<SheetFile> file;
    if (options.out != "-") {
        checkSheetName(options.out);
        file.emplace(options.out, inputsOf(paths, options.rules, options.agents));
    }
    GradingPlan plan = gradingPlanOf(options, console);
    const std::vector<Submission> submissions = findClass(options.folder, options.cases, file);
    paths.insert(paths.end(), {options.out, options.failures});
    const Sandbox sandbox = gradingSandbox(!options.noSandbox, paths);

    const InterruptWatch interrupt;
    plan.games.stop = interrupt.token();
    const auto [grades, outcome, notice] =
        gradeClass(submissions, plan, sandbox, [&](const std::vector<Grade>& soFar) {
            if (file) {
                printNotice(file->saveProgress(sheetOf(soFar, plan)), console);
                printGrade(soFar.back(), console);
            }
        });

    if (!file && !grades.empty())
        console.out << sheetOf(grades, plan);
    if (outcome == ClassGrades::Outcome::Interrupted) {
        const Text saved = file && !grades.empty() ? file->describeProgress() : Text();
        printNotice(Text::sentences({notice, saved}), console);
        return interruptedStatus;
    }
    if (file)
        printNotice(file->finish(sheetOf(grades, plan)), console);
    printNotice(notice, console);
    return outcome == ClassGrades::Outcome::Complete ? Success : CheckFailed;
}

} // namespace

void addGradeCommand(Commands& commands)
{
    commands.add("grade", "Mark a class's agents, and write the marks as CSV", runGrade);
}

} // namespace glasstable::cli
