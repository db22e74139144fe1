#include "ai/teaching/lessons/staged_step.h"
#include "app/catalog.h"
#include "app/cli/command.h"
#include "app/platform/renderer.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

#include <ostream>

namespace glasstable::cli {
namespace {

struct LessonOptions {
    Path file;
    std::string scene;
    std::optional<Path> slides;
    std::optional<Path> out;
    std::optional<std::string> steps;
    std::string language = "en";

    explicit LessonOptions(Flags& flags)
    {
        flags.require("FILE", file, "A lesson file");
        flags.add("--scene", scene, "Run only this scene, and print the result as JSON");
        flags.add("--language", language, "The language in which to print the lesson");
        flags.add("--slides", slides, "Save the lesson in this PDF, as slides");
        flags.add("--out", out, "Save the lesson as a web page (.html) or as slides (.pdf)");
        flags.add("--steps", steps, "The steps to save, such as 2-5 (default: all)");
    }
};

void printStep(const LessonStep& step, const StagedStep& staged, const std::string& language,
               std::ostream& out)
{
    for (const Passage* passage : step.passages()) {
        if (!passage->isEmpty())
            out << "  " << passage->filled(language, staged.readings, &Text::english) << '\n';
    }
    if (step.prediction)
        out << "  "
            << Text("The answer: %1")
                   .arg(staged.keyInWords.isEmpty() ? Text::plain(staged.key) : staged.keyInWords)
                   .english()
            << '\n';
}

Path imagePathOf(const LessonStep& step, const LessonOptions& options)
{
    return options.file.parent_path() / step.image;
}

std::string lessonFormatOf(const Path& out)
{
    const std::string extension = lowerCase(out.extension().string());
    if (extension != ".html" && extension != ".pdf")
        throw InputError(Text("Give an --out that ends in .html or .pdf."));
    return extension.substr(1);
}

void saveLesson(const Lesson& lesson, const Input& input, const Path& out,
                const LessonOptions& options, Console& console)
{
    if (!options.scene.empty() || (options.slides && options.out))
        throw InputError(Text("Give only one of --scene, --slides and --out."));
    const std::string format = options.slides ? "pdf" : lessonFormatOf(out);
    std::vector<Path> inputs{options.file};
    for (const LessonStep& step : lesson.steps) {
        if (!step.image.empty())
            inputs.push_back(imagePathOf(step, options));
    }
    OutputFile output(out, inputs);
    writeOutput(output,
                render({"lesson", options.language, "steps=" + options.steps.value_or("all"),
                        "file=" + input.name, "format=" + format},
                       input.text),
                console);
}

/// Stages a step, and adds a fault if its image is missing.
StagedStep stageWithImage(const Lesson& lesson, int index, const LessonOptions& options,
                          const Job& job)
{
    StagedStep staged = stageStep(lesson, index, job);
    const LessonStep& step = lesson.steps[index];
    std::error_code ignored;
    if (!step.image.empty()
        && !std::filesystem::is_regular_file(imagePathOf(step, options), ignored)) {
        const Text fault =
            Text("The image %1 is missing. Put it in the lesson's folder, %2.")
                .arg(step.image)
                .arg(std::filesystem::absolute(options.file, ignored).parent_path().string());
        staged.faults.push_back(fault);
    }
    return staged;
}

ExitStatus runLesson(const LessonOptions& options, Console& console)
{
    const Input input = readInput(options.file, console);
    const Lesson lesson = Lesson::fromFile(input.text, input.name, catalog());
    if (const std::optional<Path>& out = options.slides ? options.slides : options.out) {
        saveLesson(lesson, input, *out, options, console);
        return Success;
    }
    if (options.steps)
        throw InputError(Text("--steps needs --slides or --out."));
    const Job job{.threads = defaultJobs()};
    if (!options.scene.empty()) {
        const std::size_t index = indexOfName(lesson.scenes, &Scene::name, options.scene,
                                              Text("There is no scene \"%1\"."));
        const Scene::Run run = lesson.scenes[index].run(job);
        if (console.json)
            printJsonLine(*run.record, console);
        else
            console.out << run.record->dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
        return Success;
    }

    ExitStatus status = Success;
    for (int index = 0; index < std::ssize(lesson.steps); ++index) {
        const StagedStep staged = stageWithImage(lesson, index, options, job);
        Json line{{"step", index + 1}, {"facts", Json::object()}, {"faults", Json::array()}};
        for (const auto& [name, reading] : staged.readings)
            line["facts"][name] = *reading.value;
        for (const Text& fault : staged.faults) {
            line["faults"].push_back(fault.english());
            status = CheckFailed;
        }
        if (console.json) {
            printJsonLine(line, console);
            continue;
        }
        printLine(Text("Step %1 of %2").arg(index + 1).arg(lesson.steps.size()), console);
        printStep(lesson.steps[index], staged, options.language, console.out);
        for (const Text& fault : staged.faults)
            console.out << "! " << fault.english() << '\n';
    }
    return status;
}

} // namespace

void addLessonCommand(Commands& commands)
{
    commands.add("lesson", "Run a lesson and check its facts, or save it as slides or a web page",
                 runLesson);
}

} // namespace glasstable::cli
