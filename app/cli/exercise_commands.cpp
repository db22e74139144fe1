#include "app/catalog.h"
#include "app/cli/command.h"
#include "app/grading/assignment_folder.h"
#include "app/grading/class_grading.h"
#include "app/grading/class_marking.h"
#include "app/grading/set_pages.h"
#include "app/platform/renderer.h"
#include "core/base/seeds.h"
#include "core/base/strings.h"

#include <fmt/ostream.h>
#include <nlohmann/json.hpp>

// The commands that make exercises, hand them out and mark the answers.
namespace glasstable::cli {
namespace {

constexpr const char* pdfLanguageHelp = "The language of a PDF: en or id";

struct AssignOptions {
    Path file;
    Path out;
    ColumnChoice columns;
    std::string kinds;
    int count = 1;
    std::optional<Seed> seed;
    bool pdf = false;
    std::string language = "en";

    explicit AssignOptions(Flags& flags)
    {
        flags.require("ROSTER", file, "A CSV file with a column of names");
        flags.require("--out", out, "A new or empty folder for the problem sets and their keys");
        flags
            .add("--name-column", columns.name,
                 "The heading of the column of names; repeat it to join several columns")
            .valueName = "HEADING";
        flags.add("--id-column", columns.id, "The heading of the column of ids").valueName =
            "HEADING";
        flags.add("--kinds", kinds, "Any of greedy,tpk,tree,genetic (default: all four)");
        flags.addNumber("--count", count, 1, 100,
                        "The number of exercises of each kind (default: 1)");
        flags.addSeed(seed);
        flags.add("--pdf", pdf, "Also write printable worksheets and answer keys");
        flags.add("--language", language, pdfLanguageHelp);
    }
};

struct ExerciseOptions {
    std::string kind;
    std::optional<Path> file;
    std::optional<Seed> seed;
    bool solved = false;
    Path out;
    std::string language = "en";

    explicit ExerciseOptions(Flags& flags)
    {
        flags.add("KIND", kind, "The kind of exercise: greedy, tpk, tree or genetic");
        flags.add("--case", file, "Make the exercise from this case's position instead");
        flags.addSeed(seed);
        flags.add("--solved", solved, "Include the answer key");
        flags.add("--out", out, "A .pdf file to print, or a .json file to open in the window");
        flags.add("--language", language, pdfLanguageHelp);
    }
};

struct MarkOptions {
    Path answers;
    Path keys;
    Path out;

    explicit MarkOptions(Flags& flags)
    {
        flags.require("ANSWERS", answers, "The folder of answer files");
        flags.require("--keys", keys, "The folder that the assign command wrote");
        flags.require("--out", out, "The CSV file to write");
    }
};

using Form = ProblemSet::Form;

/// Parses a list that is separated by commas. An empty list means every kind of exercise.
std::vector<std::string> parseKinds(const std::string& list)
{
    std::vector<std::string> kinds;
    if (list.empty()) {
        for (const auto& kind : exerciseKinds())
            kinds.push_back(kind.name);
    } else {
        for (const std::string_view name : split(list, ','))
            kinds.push_back(exerciseKind(name).name);
    }
    return kinds;
}

void renderWorksheets(const std::vector<ProblemSet>& sets, const AssignmentFolder& folder,
                      const std::string& language)
{
    constexpr std::size_t batchSize = 100;
    Json batch = Json::array();
    for (const ProblemSet& set : sets) {
        batch.push_back({{"set", set.toFile(Form::Key)},
                         {"blank", folder.pdfPath(set, false)},
                         {"solved", folder.pdfPath(set, true)}});
        if (batch.size() == batchSize || &set == &sets.back()) {
            render({"worksheets", language},
                   batch.dump(-1, ' ', false, Json::error_handler_t::replace));
            batch.clear();
        }
    }
}

Json skippedJson(const Roster& roster)
{
    Json rows = Json::array();
    for (const auto& [line, text, reason] : roster.skipped)
        rows.push_back({{"line", line}, {"text", text}, {"reason", reason.english()}});
    return rows;
}

Exercise exerciseWanted(const ExerciseOptions& options, Seed seed, Console& console)
{
    if (options.file.has_value() != options.kind.empty())
        throw InputError(Text("Give either a kind of exercise or --case, but not both."));
    if (!options.file)
        return generateExercise(exerciseKind(options.kind), catalog(), seed);
    return exerciseAt(loadCases({*options.file}, options.seed, console).front().timeline,
                      catalog());
}

ExitStatus runAssign(const AssignOptions& options, Console& console)
{
    AssignmentFolder folder(options.out);
    const Input input = readInput(options.file, console);
    const Roster roster = readRoster(input.text, input.name, options.columns);
    const Seed seed = options.seed.value_or(freshSeed());
    const std::vector<ProblemSet> sets =
        assignSets(roster.students, parseKinds(options.kinds), options.count, seed, catalog());
    folder.write(sets);
    const Text notice =
        writeSetPages(sets, folder, options.language, [&](const Text& status, double) {
            if (console.errIsTerminal)
                console.err << '\r' << status.english();
        });
    console.err << (console.errIsTerminal ? "\r\033[K" : "");
    printNotice(notice, console);
    if (options.pdf)
        renderWorksheets(sets, folder, options.language);
    folder.finish();

    if (console.json) {
        printJsonLine({{"students", sets.size()},
                       {"exercises", sets.front().exercises.size()},
                       {"seed", std::to_string(seed)},
                       {"name_columns", roster.nameColumns},
                       {"id_columns", roster.idColumns},
                       {"skipped", skippedJson(roster)}},
                      console);
        return Success;
    }
    for (const Text& line : describeRoster(roster))
        printLine(line, console);
    printLine(Text("Problem sets written: %1. They are in %2, and their answer keys are in "
                   "%3. The seed was %4.")
                  .arg(sets.size())
                  .arg((options.out / "sets").string())
                  .arg((options.out / "keys").string())
                  .arg(std::to_string(seed)),
              console);
    return Success;
}

ExitStatus runExercise(const ExerciseOptions& options, Console& console)
{
    OutputFile output(options.out, inputsOf({options.file.value_or(Path())}));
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

void printStatusCounts(const std::vector<MarkRow>& rows, Console& console)
{
    Json counts;
    for (std::size_t index = 0; index < MarkRow::statusNames.size(); ++index) {
        const char* name = MarkRow::statusNames.at(index);
        const auto count =
            std::ranges::count(rows, static_cast<MarkRow::Status>(index), &MarkRow::status);
        counts[name] = count;
        if (!console.json && count > 0)
            fmt::print(console.out, "{:>5} {}\n", count, name);
    }
    if (console.json) {
        printJsonLine(counts, console);
    } else if (counts["conflict"] > 0) {
        printLine(Text("A student with a conflict has no mark yet. The sheet's remark column gives "
                       "the reason, and each file's score."),
                  console);
    }
}

ExitStatus runMark(const MarkOptions& options, Console& console)
{
    if (options.out != "-")
        checkSheetName(options.out);
    OutputFile output(options.out, inputsOf({options.answers, options.keys / "index.csv",
                                             options.keys / ".." / "index.csv"}));
    const auto [keys, rows] =
        markClass(options.answers, options.keys, catalog(),
                  [&](const Path& path) { return output.isThisOrBackup(path); });
    writeOutput(output, markSheet(rows, keys), console);
    if (options.out != "-")
        printStatusCounts(rows, console);
    return Success;
}

} // namespace

void addExerciseCommands(Commands& commands)
{
    commands.add("exercise", "Make one exercise", runExercise);
    commands.add("assign", "Write a problem set for each student on a roster", runAssign);
    commands.add("mark", "Mark a class's answer files, and write the marks as CSV", runMark);
}

} // namespace glasstable::cli
