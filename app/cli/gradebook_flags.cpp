#include "app/cli/gradebook_flags.h"

#include "app/grading/class_grading.h"

namespace glasstable::cli {

void GradebookFlags::addTo(Flags& flags)
{
    flags.add("--gradebook", file, "The course site's gradebook; --out is then a filled-in copy")
        .valueName = "FILE";
    flags.add("--column", column, "The heading of the gradebook's column to fill in").valueName =
        "HEADING";
    flags.add("--points", points, "What full marks are worth (default: what the gradebook says)")
        .valueName = "N";
    flags.add("--replace-marks", replacesMarks, "Replace the marks that the column already has");
}

std::optional<Gradebook> GradebookFlags::open(const Path& out, const ColumnChoice& choice) const
{
    if (file.empty() != column.empty() || (file.empty() && (!points.empty() || replacesMarks)))
        throw InputError(Text("To fill in a gradebook, give both --gradebook and --column."));
    if (out != "-" && (file.empty() || out.extension() != file.extension()))
        checkSheetName(out);
    if (file.empty())
        return std::nullopt;
    GradebookTarget target{file, column, {}, replacesMarks};
    if (!points.empty()) {
        const auto number = WrittenNumber::parse(points);
        if (!number || number->value <= 0 || number->decimals > 2)
            throw InputError(Text("--points takes a number above 0 with at most two decimals, such "
                                  "as 10 or 7.5."));
        target.points = number->value;
    }
    return Gradebook(target, choice);
}

void writeGradebook(const FilledGradebook& filled, OutputFile& out, Console& console)
{
    writeOutput(out, filled.bytes, console);
    const auto print = console.json || out.path() == "-" ? printNotice : printLine;
    for (const Text& line : filled.report)
        print(line, console);
    if (filled.keepsOtherMarks)
        print(Text("To replace one earlier mark, clear its cell and run this command again. To "
                   "replace them all, add --replace-marks."),
              console);
}

} // namespace glasstable::cli
