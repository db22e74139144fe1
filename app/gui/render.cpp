#include "app/gui/render.h"

#include "app/catalog.h"
#include "app/figure_request.h"
#include "app/gui/library.h"
#include "app/platform/files.h"
#include "core/base/json_document.h"
#include "core/match/game_file.h"
#include "ui/inspectors/catalog/figure_files.h"
#include "ui/inspectors/catalog/trace_web_page.h"
#include "ui/match/board_picture.h"
#include "ui/study/exercises/exercise_figure.h"
#include "ui/study/lessons/lesson_slides.h"
#include "ui/study/lessons/lesson_web_page.h"
#include "ui/study/web/problem_set_page.h"
#include "ui/theme/language.h"
#include "ui/theme/theme.h"

#include <QBuffer>

#include <iostream>

namespace glasstable {
namespace {

/// A file that a person named is written by the command line, from what is printed here.
void deliver(const std::filesystem::path& path, const QByteArray& contents)
{
    if (path != "-")
        writeFileSafely(path, contents.toStdString());
    else if (!(std::cout << contents.toStdString() << std::flush))
        throw InputError(Text("The output could not be written."));
}

QImage boardOf(const FigureRequest& request)
{
    const Timeline game = request.position();
    const Seat seat = game.state().actor().value();
    return ui::boardPicture(library().uiOf(*game.setup().entry), game, game.current(),
                            Observers::of(seat), seat, request.dark);
}

void renderFigure(const FigureRequest& request)
{
    const TracePtr trace = request.run();
    deliver("-", ui::exported(trace, request.stepIndex(),
                              {.format = QString::fromStdString(request.format),
                               .blank = request.blank,
                               .dark = request.dark,
                               .hasCaption = !request.withoutCaption,
                               .board = request.withBoard ? boardOf(request) : QImage()}));
}

/// Draws the current position of a game file, with every card face up.
void renderTable(const std::string& text)
{
    const Timeline game = fromGameFile(text, "request", catalog());
    const QImage picture = ui::boardPicture(library().uiOf(*game.setup().entry), game,
                                            game.current(), Observers::all(), 0);
    QBuffer buffer;
    picture.save(&buffer, "png");
    deliver("-", buffer.data());
}

void renderTraceSteps(const FigureRequest& request, const QString& steps)
{
    const TracePtr trace = request.run();
    const ui::TraceSlides slides(trace);
    const auto range = ui::StepRange::parse(steps, slides.stepCount);
    deliver("-", request.format == "html" ? ui::traceWebPage(trace).write(range)
                                          : ui::slidesOf(slides.maker, range));
}

void renderLesson(const std::string& text, const QString& steps, const QString& fileName,
                  const QString& format)
{
    const auto lesson =
        std::make_shared<const Lesson>(Lesson::fromFile(text, fileName.toStdString(), catalog()));
    const auto range = ui::StepRange::parse(steps, static_cast<int>(lesson->steps.size()));
    const std::vector<ui::StepContent> prepared = ui::prepareSteps(lesson, range, {});
    deliver("-", format == "html" ? ui::lessonWebPage(prepared, library()).write(range)
                                  : ui::slidesOf(ui::lessonSlides(prepared, library()), range));
}

/// Each item has the text of a key file, and where to put any of its `blank` and `solved` sheets
/// and its web `page`.
void renderWorksheets(const std::string& request)
{
    for (const JsonDocument& document : JsonDocument::parseAll(request, "request")) {
        for (const JsonField& item : document.root().items()) {
            const ProblemSet set = ProblemSet::fromFile(item["set"].toFileText(), "request",
                                                        ProblemSet::Form::Key, catalog());
            for (const bool solved : {false, true}) {
                if (const auto path = item.find(solved ? "solved" : "blank"))
                    deliver(path->toString(), ui::worksheetOf(set, solved));
            }
            if (const auto path = item.find("page"))
                deliver(path->toString(), ui::webPageOf(set));
        }
    }
}

} // namespace

void render(const QStringList& arguments)
{
    ui::applyLanguage(arguments.value(1, "en"));
    ui::applyAppearance({.dark = false, .motion = false});
    // Further arguments have the form key=value, so that Qt cannot mistake one for its own option.
    const auto valueAt = [&](int index) { return arguments.value(index).section('=', 1); };
    if (arguments.value(0) == "figure")
        renderFigure(FigureRequest::fromJson(readText(std::cin, "request")));
    else if (arguments.value(0) == "table")
        renderTable(readText(std::cin, "request"));
    else if (arguments.value(0) == "slides")
        renderTraceSteps(FigureRequest::fromJson(readText(std::cin, "request")), valueAt(2));
    else if (arguments.value(0) == "lesson")
        renderLesson(readText(std::cin, "request"), valueAt(2), valueAt(3), valueAt(4));
    else if (arguments.value(0) == "worksheets")
        renderWorksheets(readText(std::cin, "request"));
    else
        throw InputError(Text("--render is for glasstable-cli to call. Use its command export."));
}

} // namespace glasstable
