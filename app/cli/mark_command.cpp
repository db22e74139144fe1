#include "app/cli/mark_command.h"

#include "app/catalog.h"
#include "app/cli/gradebook_flags.h"
#include "app/cli/progress_line.h"
#include "app/grading/assignment_folder.h"
#include "app/grading/feedback.h"
#include "core/base/strings.h"

#include <fmt/ostream.h>
#include <nlohmann/json.hpp>

namespace glasstable::cli {
namespace {

struct MarkOptions {
    Path answers;
    Path keys;
    Path out;
    GradebookFlags gradebook;
    Path feedback;
    std::vector<std::string> chosen;
    bool decimalComma = false;

    explicit MarkOptions(Flags& flags)
    {
        flags.require("ANSWERS", answers, "The folder or zip file of answer files");
        flags.require("--keys", keys, "The folder that the assign command wrote");
        flags.require("--out", out, "The CSV file to write");
        gradebook.addTo(flags);
        flags.add("--feedback", feedback, "Write a feedback sheet for each student in this folder")
            .valueName = "DIR";
        flags.add("--use", chosen, "Settle a conflict by counting this file; may be repeated")
            .valueName = "FILE";
        flags.add("--decimal-comma", decimalComma,
                  "Write the sheet with semicolons between the cells, and 8,5 for 8.5");
    }
};

Json statusCounts(const std::vector<MarkRow>& rows)
{
    Json counts;
    for (std::size_t index = 0; index < MarkRow::statusNames.size(); ++index) {
        counts[MarkRow::statusNames.at(index)] =
            std::ranges::count(rows, static_cast<MarkRow::Status>(index), &MarkRow::status);
    }
    return counts;
}

void printMarkSummary(const ClassMarks& marks, Console& console)
{
    const Json counts = statusCounts(marks.rows);
    for (const char* name : MarkRow::statusNames) {
        if (counts[name] > 0)
            fmt::print(console.out, "{:>5} {}\n", counts[name].get<int>(), name);
    }
    for (const auto& [student, row] : marks.conflicts) {
        if (marks.rows[student].status == MarkRow::Status::Conflict)
            printLine(Text::plain(printable(row.student.name + ": " + row.remark.english(), 2000)),
                      console);
    }
    if (counts["conflict"] > 0) {
        printLine(Text("A student with a conflict has no mark yet. To choose the file that counts, "
                       "run mark again with --use FILE."),
                  console);
    }
    constexpr std::size_t maxListed = 5;
    const std::vector<FirstMistake> mistakes = firstMistakes(marks);
    if (!mistakes.empty())
        printLine(Text("The commonest first mistakes, with their numbers of students:"), console);
    for (const auto& each : std::span(mistakes).first(std::min(maxListed, mistakes.size())))
        fmt::print(console.out, "{:>5} {}: {}\n", each.students, each.kind, each.step.english());
}

Json markJson(const MarkOptions& options, const ClassMarks& marks,
              const std::optional<FilledGradebook>& filled)
{
    Json result = statusCounts(marks.rows);
    if (filled) {
        result["gradebook"] = {{"filled", filled->filled}, {"unchanged", Json::array()}};
        for (const Student& student : filled->unchanged)
            result["gradebook"]["unchanged"].push_back(
                {{"id", student.id}, {"name", student.name}});
    }
    if (!options.feedback.empty()) {
        result["first_mistakes"] = Json::array();
        for (const FirstMistake& each : firstMistakes(marks))
            result["first_mistakes"].push_back(
                {{"kind", each.kind}, {"step", each.step.english()}, {"students", each.students}});
    }
    return result;
}

ExitStatus runMark(const MarkOptions& options, Console& console)
{
    const auto record = AssignmentRecord::in(options.keys, catalog()).value_or(AssignmentRecord());
    const std::optional<Gradebook> gradebook = options.gradebook.open(options.out, record.columns);
    const std::vector<Path> inputs = inputsOf(
        {options.answers, openAssignment(options.keys) / "index.csv", options.gradebook.file});
    OutputFile output(options.out, inputs);
    // Scripts rely on the commas in --out, so a roster's own format goes to a second file.
    OutputFile localSheet(Path(options.out).replace_extension(".decimal-comma.csv"), inputs);
    const auto isExcluded = [&](const Path& path) {
        std::error_code ignored;
        return output.isThisOrBackup(path) || localSheet.isThisOrBackup(path)
               || std::filesystem::equivalent(path, options.gradebook.file, ignored);
    };
    const ClassMarks marks = markClass({options.answers, options.keys, options.chosen, isExcluded},
                                       catalog(), ProgressLine(console).report());

    const bool isPrinted = options.out == "-";
    const auto tell = isPrinted || console.json ? printNotice : printLine;
    std::optional<FilledGradebook> filled;
    if (gradebook) {
        filled = gradebook->fill(studentMarks(marks));
        writeGradebook(*filled, output, console);
    } else {
        const std::string sheet = markSheet(marks.rows, marks.keys);
        writeOutput(output, options.decimalComma ? withDecimalCommas(sheet) : sheet, console);
        if (record.hasDecimalComma && !options.decimalComma && !isPrinted) {
            writeOutput(localSheet, withDecimalCommas(sheet), console);
            tell(Text("For your spreadsheet, %1 has the same marks with semicolons and decimal "
                      "commas.")
                     .arg(localSheet.path().string()),
                 console);
        }
    }
    if (!options.feedback.empty()) {
        const Text news =
            writeFeedback(marks, options.feedback, &Text::english, ProgressLine(console).report());
        tell(news, console);
    }
    if (!isPrinted && console.json)
        printJsonLine(markJson(options, marks, filled), console);
    else if (!isPrinted)
        printMarkSummary(marks, console);
    return Success;
}

} // namespace

void addMarkCommand(Commands& commands)
{
    commands.add("mark", "Mark a class's answer files, and write the marks as CSV", runMark);
}

} // namespace glasstable::cli
