#include "app/catalog.h"
#include "app/cli/command.h"
#include "app/cli/mark_command.h"
#include "app/cli/progress_line.h"
#include "app/grading/class_assignment.h"
#include "app/platform/files.h"
#include "app/platform/renderer.h"
#include "core/base/seeds.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

// The commands that make exercises and hand them out.
namespace glasstable::cli {
namespace {

constexpr const char* pdfLanguageHelp = "The language of a PDF or a web page: en or id";
constexpr const char* exerciseLevelHelp = "The difficulty: easy, medium (the default) or hard";

std::string listOfKinds()
{
    std::vector<std::string> names(exerciseKinds().size());
    std::ranges::transform(exerciseKinds(), names.begin(), &ExerciseKind::name);
    return join(names, ",");
}

struct AssignOptions {
    Path file;
    Path out;
    ColumnChoice columns;
    std::string kinds;
    /// 0 if --count was not given.
    int count = 0;
    std::optional<std::string> level;
    std::vector<std::string> trees;
    std::vector<Path> cases;
    std::optional<Seed> seed;
    bool pdf = false;
    std::optional<std::string> language;

    explicit AssignOptions(Flags& flags)
    {
        flags.require("ROSTER", file, "A CSV file with a column of names");
        flags.require(
            "--out", out,
            "A new folder for the sets and their keys, or an earlier one to add late students to");
        flags
            .add("--name-column", columns.name,
                 "The heading of the column of names; repeat it to join several columns")
            .valueName = "HEADING";
        flags.add("--id-column", columns.id, "The heading of the column of ids").valueName =
            "HEADING";
        flags.add("--kinds", kinds,
                  "Any of " + listOfKinds() + " (default: greedy,tpk,tree,genetic)");
        flags.addNumber("--count", count, 1, 100,
                        "The number of exercises of each kind (default: 1)");
        flags.add("--level", level, exerciseLevelHelp);
        flags.add("--tree", trees,
                  "A tree of your own, or its file, for every set; may be repeated");
        flags
            .add("--case", cases, "A file of positions of your own, for every set; may be repeated")
            .valueName = "FILE";
        flags.addSeed(seed);
        flags.add("--pdf", pdf, "Also write printable worksheets and answer keys");
        flags.add("--language", language, pdfLanguageHelp);
    }
};

struct ExerciseOptions {
    std::string kind;
    std::optional<Path> file;
    std::string tree;
    std::string level = "medium";
    std::optional<Seed> seed;
    bool solved = false;
    Path out;
    std::string language = "en";

    explicit ExerciseOptions(Flags& flags)
    {
        flags.add("KIND", kind, "The kind of exercise: one of " + listOfKinds());
        flags.add("--level", level, exerciseLevelHelp);
        flags.add("--tree", tree, "Make the exercise from this tree, or this file of one, instead");
        flags.add("--case", file, "Make the exercise from this case's position instead");
        flags.addSeed(seed);
        flags.add("--solved", solved, "Include the answer key");
        flags.add("--out", out, "A .pdf file to print, or a .json file to open in the window");
        flags.add("--language", language, pdfLanguageHelp);
    }
};

using Form = ProblemSet::Form;

Json skippedJson(const Roster& roster)
{
    Json rows = Json::array();
    for (const auto& [line, text, reason] : roster.skipped)
        rows.push_back({{"line", line}, {"text", text}, {"reason", reason.english()}});
    return rows;
}

Exercise exerciseOfTypedTree(const std::string& typed)
{
    std::error_code ignored;
    const bool isFile = std::filesystem::is_regular_file(typed, ignored);
    return exerciseOfTree(isFile ? readTextFile(typed) : typed, catalog());
}

/// What is not given is taken from the assignment that the folder holds, if it holds one.
AssignPlan assignPlanOf(const AssignOptions& options, Console& console)
{
    AssignPlan plan = earlierPlan(options.out, catalog())
                          .value_or(AssignPlan{options.out, {.seed = freshSeed()}});
    SetRequest& sets = plan.sets;
    if (!options.kinds.empty()) {
        sets.kinds.clear();
        for (const std::string_view name : split(options.kinds, ','))
            sets.kinds.push_back(exerciseKind(name).name);
    }
    if (!options.trees.empty() || !options.cases.empty())
        sets.own.clear();
    for (const std::string& tree : options.trees)
        sets.own.push_back(exerciseOfTypedTree(tree));
    for (const Case& position : loadCases(options.cases, options.seed, console))
        sets.own.push_back(exerciseAt(position.timeline, catalog()));
    sets.count = options.count > 0 ? options.count : sets.count;
    sets.level = options.level ? parseDifficulty(*options.level) : sets.level;
    sets.seed = options.seed.value_or(sets.seed);
    plan.pdf = plan.pdf || options.pdf;
    plan.language = options.language.value_or(plan.language);
    return plan;
}

Exercise exerciseWanted(const ExerciseOptions& options, Seed seed, Console& console)
{
    const std::array given{!options.kind.empty(), options.file.has_value(), !options.tree.empty()};
    if (std::ranges::count(given, true) != 1)
        throw InputError(Text("Give either a kind of exercise, or --case, or --tree."));
    if (!options.tree.empty())
        return exerciseOfTypedTree(options.tree);
    if (!options.file)
        return generateExercise(exerciseKind(options.kind), catalog(), seed,
                                parseDifficulty(options.level));
    return exerciseAt(loadCases({*options.file}, options.seed, console).front().timeline,
                      catalog());
}

ExitStatus runAssign(const AssignOptions& options, Console& console)
{
    const Input input = readInput(options.file, console);
    const RosterFile file = RosterFile::read(input.text, input.name, options.columns);
    const Roster& roster = file.roster;
    const AssignPlan plan = assignPlanOf(options, console);
    const Assigned assigned = assignClass(file, plan, catalog(), ProgressLine(console).report());
    printNotice(assigned.notice, console);

    if (console.json) {
        printJsonLine({{"students", assigned.earlier + assigned.sets.size()},
                       {"added", assigned.sets.size()},
                       {"exercises", assigned.sets.front().exercises.size()},
                       {"seed", std::to_string(plan.sets.seed)},
                       {"name_columns", roster.nameColumns},
                       {"id_columns", roster.idColumns},
                       {"skipped", skippedJson(roster)}},
                      console);
        return Success;
    }
    for (const Text& line : describeRoster(roster))
        printLine(line, console);
    for (const Text& line : assigned.describe(plan))
        printLine(line, console);
    return Success;
}

ExitStatus runExercise(const ExerciseOptions& options, Console& console)
{
    OutputFile output(options.out, inputsOf({options.file.value_or(Path()), options.tree}));
    const Seed seed = options.seed.value_or(freshSeed());
    const ProblemSet set{std::to_string(seed), {}, {exerciseWanted(options, seed, console)}, {{}}};
    const std::string file = set.toFile(options.solved ? Form::Key : Form::Problems);
    if (lowerCase(options.out.string()).ends_with(".pdf")) {
        const Json sheet{{"set", set.toFile(Form::Key)},
                         {options.solved ? "solved" : "blank", "-"}};
        writeOutput(output, render({"worksheets", options.language}, Json::array({sheet}).dump()),
                    console);
    } else if (options.out.empty() || options.out == "-") {
        printJsonLine(Json::parse(file), console);
    } else {
        writeOutput(output, file, console);
    }
    return Success;
}

} // namespace

void addExerciseCommands(Commands& commands)
{
    commands.add("exercise", "Make one exercise", runExercise);
    commands.add("assign", "Write a problem set for each student on a roster", runAssign);
    addMarkCommand(commands);
}

} // namespace glasstable::cli
