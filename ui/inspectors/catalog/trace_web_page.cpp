#include "ui/inspectors/catalog/trace_web_page.h"

#include "ui/inspectors/catalog/make_inspector.h"
#include "ui/inspectors/step_bar.h"
#include "ui/theme/translated.h"
#include "ui/widgets/web/stepping_page.h"

namespace glasstable::ui {

StepWriter traceWebPage(const TracePtr& trace)
{
    const std::shared_ptr<Inspector> inspector(makeInspector(trace->kind()));
    inspector->setWithholding(true);
    inspector->setTrace(trace);
    const auto page = std::make_shared<SteppingPage>(translated(trace->heading.title));
    const auto addStep = [inspector, page](int step) {
        StepBar* steps = inspector->stepBar();
        if (steps)
            steps->goTo(step);
        page->addStep(step, steps ? steps->lastStep() + 1 : 1,
                      page->figures().addCaptioned([&] { return inspector->figure(false); }));
    };
    return {addStep, [page] { return page->toFile(); }};
}

} // namespace glasstable::ui
