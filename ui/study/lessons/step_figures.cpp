#include "ui/study/lessons/step_figures.h"

#include "ui/inspectors/catalog/make_inspector.h"
#include "ui/inspectors/step_bar.h"
#include "ui/study/still_table.h"
#include "ui/theme/art.h"

namespace glasstable::ui {
namespace {

Figure imageFigure(const QImage& image, QSizeF size)
{
    return {size, [=](QPainter& painter) { painter.drawImage(QRectF({}, size), image); }};
}

} // namespace

Figure boardFigureOf(const StepContent& content, bool isAsking, const Library& library,
                     double pixelRatio)
{
    constexpr QSize size(720, 450);
    TableScene scene = content.tableScene(isAsking);
    scene.moves.clear();
    scene.events.clear(); // They would start an animation.
    StillTable table(library);
    table.setAttribute(Qt::WA_DontShowOnScreen);
    table.setFixedSize(size);
    table.showScene(content.scene().game->setup(), scene);
    table.show();
    return imageFigure(
        paintImage(size, pixelRatio, [&](QPainter& painter) { table.render(&painter); }), size);
}

Figure imageFigureOf(const StepContent& content)
{
    const QSizeF size = content.image.size();
    return imageFigure(content.image, size * std::min(1.0, defaultFigureWidth / size.width()));
}

std::function<Figure()> traceFigureOf(const StepContent& content, bool isAsking)
{
    const Decision& decision = content.staged.decision;
    if (decision.traces.empty())
        return {};
    const TracePtr& trace =
        *std::ranges::max_element(decision.traces, {}, [&](const TracePtr& each) {
            return std::pair(each->heading.opensFirst, each->bestMove() == decision.move);
        });
    const std::shared_ptr<Inspector> inspector(makeInspector(trace->kind()));
    inspector->setWithholding(true);
    inspector->setTrace(trace);
    const std::optional<int> shown = content.step().shownTraceStep(isAsking);
    // A blank may be made from a step, as the one for Bayes' rule is.
    if (const auto step = shown ? shown : content.step().traceStep; step && inspector->stepBar())
        inspector->stepBar()->goTo(*step);
    return [inspector, shown] { return inspector->figure(!shown); };
}

} // namespace glasstable::ui
