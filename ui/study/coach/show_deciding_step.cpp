#include "ui/study/coach/show_deciding_step.h"

#include "ai/evaluation/debug/deciding_step.h"
#include "ui/match/explainer.h"
#include "ui/match/trace_view.h"

#include <QApplication>
#include <QPointer>

namespace glasstable::ui {
namespace {

/// An inspector takes the focus when it steps. The focus goes back, so that the game's keys keep
/// working, unless the table is now showing that step's position instead of the game.
void showPlaceFromTable(TraceView& view, const Difference::Place& place)
{
    const QPointer<QWidget> focused = QApplication::focusWidget();
    bool isPreviewing = false;
    const QObject scope;
    QObject::connect(&view, &TraceView::previewRequested, &scope,
                     [&isPreviewing] { isPreviewing = true; });
    view.showPlace(place);
    if (focused && !isPreviewing)
        focused->setFocus();
}

void stepOnceAnswered(const Explainer& explainer, TraceView& view, NodeId result)
{
    const Question& question = explainer.question();
    if (question.kind != Question::Kind::Move || question.result != result)
        return;
    if (const Decision* answer = explainer.answer()) {
        if (const auto place = decidingPlace(explainer.traces(), answer->move))
            showPlaceFromTable(view, *place);
    } else if (explainer.worker().isBusy()) {
        // The panel connected to this signal earlier, so it has the traces when this slot runs.
        QObject::connect(
            &explainer, &Explainer::changed, &view,
            [&explainer, &view, result] { stepOnceAnswered(explainer, view, result); },
            Qt::SingleShotConnection);
    }
}

} // namespace

void showDecidingStep(Explainer& explainer, TraceView& view, NodeId result)
{
    explainer.showMove(result);
    stepOnceAnswered(explainer, view, result);
}

} // namespace glasstable::ui
