#include "ui/study/coach/show_deciding_step.h"

#include "ai/evaluation/debug/deciding_step.h"
#include "ui/match/explainer.h"
#include "ui/match/trace_view.h"

namespace glasstable::ui {
namespace {

void stepOnceAnswered(const Explainer& explainer, TraceView& view, NodeId result)
{
    const Question& question = explainer.question();
    if (question.kind != Question::Kind::Move || question.result != result)
        return;
    if (const Decision* answer = explainer.answer()) {
        if (const auto place = decidingPlace(explainer.traces(), answer->move))
            view.showPlace(*place);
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
