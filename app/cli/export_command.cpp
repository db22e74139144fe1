#include "ai/trace/kinds/trace_export.h"
#include "app/cli/command.h"
#include "app/figure_request.h"
#include "app/platform/renderer.h"
#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <array>

namespace glasstable::cli {
namespace {

struct ExportOptions : AgentOptions {
    std::optional<Path> file;
    Path out;
    FigureRequest figure;
    std::string steps;
    std::string language = "en";

    explicit ExportOptions(Flags& flags)
        : AgentOptions(flags,
                       "The agent to trace (default: the bot that moved or, for a case, the agent "
                       "that gives hints)",
                       false)
    {
        flags.add("FILE", file, "A case or a game file");
        flags.add("--tree", figure.tree, "Search this tree instead, such as \"((3 5) (2 9))\"");
        flags.require("--out", out, "The file to write");
        flags.add("--format", figure.format,
                  "svg, png, pdf, html, csv or dot (default: the extension of --out)");
        flags.addSeed(figure.seed, "The random seed (default: the case's own seed)");
        flags.addNumber("--move", figure.move, 1, maxCount,
                        "The number of a move in the game (default: the last move by a bot)");
        flags.add("--trace", figure.trace, "The trace to save, by its kind or its number from 1");
        flags.addNumber("--step", figure.step, 1, maxCount,
                        "The step to show, numbered as in the panel (default: the last)");
        flags.add("--steps", steps,
                  "Save these steps as PDF slides or a web page: a range such as 2-5, or all");
        flags.add("--blank", figure.blank, "Leave out the answers");
        flags.add("--board", figure.withBoard,
                  "Draw the board beside the figure, as the deciding seat sees it");
        flags.add("--no-caption", figure.withoutCaption, "Leave out the heading and the caption");
        flags.add("--dark", figure.dark, "Use the dark theme");
        flags.add("--language", language, "The language of a picture: en or id");
    }
};

std::string wantedFormat(const FigureRequest& figure)
{
    constexpr std::array formats{"svg", "png", "pdf", "html", "csv", "dot"};
    const std::string extension = Path(figure.out).extension().string();
    if (figure.format.empty() && extension.empty())
        throw InputError(
            Text("Give --format, or an --out that ends in .svg, .png, .pdf, .html, .csv or .dot."));
    const std::string wanted =
        lowerCase(figure.format.empty() ? extension.substr(1) : figure.format);
    return formats.at(
        indexOfName(formats, std::identity(), wanted, Text("There is no format \"%1\".")));
}

/// Returns the range of steps to save, or an empty string for a single figure.
std::string wantedSteps(const std::string& typed, const FigureRequest& figure)
{
    const bool isPage = figure.format == "html";
    if (typed.empty() && !isPage)
        return {};
    if (!isPage && figure.format != "pdf")
        throw InputError(Text("--steps needs the format pdf or html."));
    if (figure.step != 0 || figure.blank || figure.dark || figure.withBoard
        || figure.withoutCaption)
        throw InputError(Text("Slides and web pages do not go with --step, --blank, --dark, "
                              "--board or --no-caption."));
    return typed.empty() ? "all" : typed;
}

ExitStatus runExport(const ExportOptions& options, Console& console)
{
    FigureRequest figure = options.figure;
    if (options.file.has_value() != figure.tree.empty())
        throw InputError(Text("Give one thing to draw: a case, a game file, or --tree."));
    options.rejectSeveralAgents();
    figure.agent = options.agents.empty() ? "" : options.agents.front();
    figure.out = options.out.string();
    figure.format = wantedFormat(figure);
    const std::string steps = wantedSteps(options.steps, figure);
    const bool isPicture = figure.format != "csv" && figure.format != "dot";
    if (figure.withBoard && !(options.file && isPicture))
        throw InputError(
            Text("--board needs a case or a game file, and the format svg, png or pdf."));
    OutputFile output(options.out, inputsOf({options.file.value_or(Path())}, {}, options.agents));
    if (options.file) {
        auto [name, text] = readInput(*options.file, console);
        figure.fileName = std::move(name);
        figure.fileText = std::move(text);
    }
    if (!steps.empty()) {
        writeOutput(output, render({"slides", options.language, "steps=" + steps}, figure.toJson()),
                    console);
        return Success;
    }
    if (isPicture) {
        writeOutput(output, render({"figure", options.language}, figure.toJson()), console);
        return Success;
    }
    const std::string text =
        (figure.format == "csv" ? toCsv : toDot)(*figure.run(), figure.stepIndex(), figure.blank);
    writeOutput(output, text, console);
    return Success;
}

} // namespace

void addExportCommand(Commands& commands)
{
    commands.add("export", "Save a trace as a figure, a table or a web page", runExport);
}

} // namespace glasstable::cli
