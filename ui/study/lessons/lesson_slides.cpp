#include "ui/study/lessons/lesson_slides.h"

#include "ui/study/lessons/step_figures.h"
#include "ui/theme/language.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

#include <QAbstractTextDocumentLayout>

namespace glasstable::ui {

namespace {

Figure documentFigure(const std::shared_ptr<QTextDocument>& document, double width,
                      const QFont& font)
{
    document->setDefaultFont(font);
    document->setDocumentMargin(0);
    document->setUseDesignMetrics(true);
    document->setTextWidth(width);
    const QSizeF size(std::max(width, document->size().width()),
                      document->isEmpty() ? 0 : document->size().height());
    return {size, [document](QPainter& painter) {
                QAbstractTextDocumentLayout::PaintContext context;
                context.palette.setColor(QPalette::Text, theme().text);
                document->documentLayout()->draw(&painter, context);
            }};
}

/// Lists the choices. Many legal moves would fill the slide, and the board already shows them.
QString optionLines(const StepContent& content)
{
    constexpr std::size_t maxMoves = 6;
    const std::vector<StepContent::Option> options = content.options();
    if (content.staged.asks == StagedStep::Asks::Move && options.size() > maxMoves)
        return {};
    const bool takesSeveral = content.staged.asks == StagedStep::Asks::Choices;
    QStringList lines;
    if (takesSeveral)
        lines << translated("Choose all that apply.");
    for (const auto& [answer, words] : options)
        lines << (takesSeveral ? "□  " : "○  ") + words;
    return lines.join('\n');
}

Figure slideWords(const StepContent& content, bool isAsking, double width, int pixels)
{
    const LessonStep& step = content.step();
    std::vector<Figure> parts{wordsFigure(translated(Text::sentences(content.staged.faults)), width,
                                          pixels, QFont::Bold)};
    const auto add = [&](const Passage& passage, QFont::Weight weight) {
        parts.push_back(documentFigure(content.document(passage), width, fontOf(pixels, weight)));
    };
    // The answer needs the room that the text took, unless the slide has no figure.
    if (isAsking || !step.prediction || !step.scene)
        add(step.text, QFont::Normal);
    if (step.prediction) {
        const QFont::Weight weight = isAsking ? QFont::Bold : QFont::Normal;
        if (step.prediction->text.isEmpty())
            parts.push_back(wordsFigure(content.defaultQuestion(), width, pixels, weight));
        add(step.prediction->text, weight);
        if (isAsking) {
            parts.push_back(wordsFigure(optionLines(content), width, pixels));
        } else {
            const Text answer = Text("The answer: %1").arg(content.rightAnswer());
            parts.push_back(wordsFigure(translated(answer), width, pixels, QFont::Bold));
            add(step.prediction->explanation, QFont::Normal);
        }
    }
    return stacked(parts, pixels * 0.6);
}

void addLessonSlide(SlideDeck& deck, const StepContent& content, bool isAsking,
                    const Library& library)
{
    const Lesson& lesson = *content.lesson;
    const Text place = Text("Step %1 of %2").arg(content.index + 1).arg(lesson.steps.size());
    Slide slide{
        content.plainText(content.step().title),
        QString::fromStdString(lesson.title.in(language().toStdString())) + "  ·  "
            + translated(place),
        [&](double width, int pixels) { return slideWords(content, isAsking, width, pixels); }};
    if (content.scene().game)
        slide.board = boardFigureOf(content, isAsking, library, 2);
    if (!content.image.isNull())
        slide.figures.push_back(imageFigureOf(content));
    const std::function<Figure()> traceFigure = traceFigureOf(content, isAsking);
    if (traceFigure)
        slide.figures.push_back(traceFigure());
    deck.add(slide);
}

} // namespace

std::vector<StepContent> prepareSteps(const std::shared_ptr<const Lesson>& lesson, StepRange range,
                                      const Job& job)
{
    std::vector<StepContent> steps;
    for (int index = range.first; index <= range.last && !job.stop.stop_requested(); ++index) {
        steps.push_back(StepContent::prepare(lesson, index, job));
        if (!steps.back().imageFault.isEmpty())
            throw InputError(
                Text("Step %1 of the lesson: %2").arg(index + 1).arg(steps.back().imageFault));
    }
    return steps;
}

SlideDeck::Maker lessonSlides(std::vector<StepContent> steps, const Library& library)
{
    return [steps = std::move(steps), &library](SlideDeck& deck, int index) {
        const StepContent& content = steps.at(index - steps.front().index);
        if (content.step().prediction)
            addLessonSlide(deck, content, true, library);
        addLessonSlide(deck, content, false, library);
    };
}

} // namespace glasstable::ui
