#include "ui/study/lessons/lesson_web_page.h"

#include "core/base/strings.h"
#include "ui/study/lessons/step_figures.h"
#include "ui/theme/language.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/web/stepping_page.h"

#include <QRegularExpression>

namespace glasstable::ui {
namespace {

using Asks = StagedStep::Asks;

Html passageHtml(const StepContent& content, const Passage& passage)
{
    if (passage.isEmpty())
        return {};
    // The document has no link and no image, and Qt escapes its text.
    static const QRegularExpression body("<body[^>]*>(.*)</body>",
                                         QRegularExpression::DotMatchesEverythingOption);
    return htmlTag("div", {{"class", "prose"}},
                   Html::fromMarkup(body.match(content.document(passage)->toHtml()).captured(1)));
}

/// The fields in which the reader commits to an answer before looking.
Html guessHtml(const StepContent& content)
{
    const StagedStep& staged = content.staged;
    if (staged.asks == Asks::Number) {
        return htmlTag("label", {},
                       Html(Text("Your answer"))
                           + htmlVoidTag("input", {{"size", "10"}, {"autocomplete", "off"}})
                           + Html(staged.isPercent ? translated("%") : QString()));
    }
    const bool takesSeveral = staged.asks == Asks::Choices;
    const std::vector<std::string_view> keys =
        takesSeveral ? split(staged.key, ',') : std::vector<std::string_view>{staged.key};
    Html choices;
    for (const auto& [answer, words] : content.options()) {
        const Html box = htmlVoidTag("input", {{"type", takesSeveral ? "checkbox" : "radio"},
                                               {"name", "step" + QString::number(content.index)}});
        choices +=
            htmlTag("label", {{"class", std::ranges::count(keys, answer) > 0 ? "right" : ""}},
                    box + Html(words));
    }
    return htmlParagraphs(takesSeveral ? translated("Choose all that apply.") : QString())
           + htmlTag(
               "div",
               {{"class", "choices"}, {"role", "group"}, {"aria-label", translated("Your answer")}},
               choices);
}

Html questionHtml(const StepContent& content, const Prediction& prediction)
{
    const Html question = prediction.text.isEmpty() ? htmlParagraphs(content.defaultQuestion())
                                                    : passageHtml(content, prediction.text);
    const Html answer = htmlTag("summary", {}, Html(Text("Show the answer")))
                        + htmlTag("p", {{"class", "heading"}},
                                  Html(Text("The answer: %1").arg(content.rightAnswer())))
                        + passageHtml(content, prediction.explanation);
    return htmlTag("div", {{"class", "question"}},
                   htmlTag("div", {{"class", "heading"}}, question) + guessHtml(content)
                       + htmlTag("details", {}, answer));
}

/// Returns what `make` gives before and after the answer, each to be shown in its turn.
Html beforeAndAfter(const StepContent& content, const std::function<Html(bool isAsking)>& make)
{
    Html after = make(false);
    const Html before = content.step().prediction ? make(true) : after;
    if (before.markup() == after.markup())
        return after;
    return htmlTag("div", {{"class", "asking"}}, before)
           + htmlTag("div", {{"class", "answered"}}, after);
}

Html picturesHtml(const StepContent& content, const Library& library, WebFigures& figures)
{
    Html pictures;
    if (!content.image.isNull()) {
        pictures += figures.add([&] { return imageFigureOf(content); },
                                content.plainText(content.step().imageDescription));
    }
    if (content.scene().game) {
        pictures += beforeAndAfter(content, [&](bool isAsking) {
            const Figure board = boardFigureOf(content, isAsking, library, 1.5);
            return htmlTag(
                "div", {{"class", "scroller board"}},
                figures.add([&board] { return Figure(board); }, translated("The game's table")));
        });
    }
    return pictures + beforeAndAfter(content, [&](bool isAsking) {
               const WebFigures::Maker trace = traceFigureOf(content, isAsking);
               return trace ? figures.addCaptioned(trace) : Html();
           });
}

Html lessonStepHtml(const StepContent& content, const Library& library, WebFigures& figures)
{
    const PaintingAppearance look(false);
    const LessonStep& step = content.step();
    Html words;
    if (!step.title.isEmpty())
        words += htmlTag("h2", {}, Html(content.plainText(step.title)));
    for (const Text& fault : content.staged.faults)
        words += htmlTag("p", {{"class", "notice"}}, Html(fault));
    Html parts = htmlTag("div", {{"class", "words"}}, words + passageHtml(content, step.text));
    const Html pictures = picturesHtml(content, library, figures);
    if (!pictures.isEmpty())
        parts += htmlTag("div", {{"class", "pictures"}}, pictures);
    if (step.prediction)
        parts += questionHtml(content, *step.prediction);
    return htmlTag("div", {{"class", pictures.isEmpty() ? "plain" : "illustrated"}}, parts);
}

} // namespace

StepWriter lessonWebPage(std::vector<StepContent> steps, const Library& library)
{
    const auto page = std::make_shared<SteppingPage>(
        QString::fromStdString(steps.front().lesson->title.in(language().toStdString())));
    return {[steps = std::move(steps), &library, page](int index) {
                const StepContent& content = steps.at(index - steps.front().index);
                page->addStep(index, static_cast<int>(content.lesson->steps.size()),
                              lessonStepHtml(content, library, page->figures()));
            },
            [page] { return page->toFile(); }};
}

} // namespace glasstable::ui
