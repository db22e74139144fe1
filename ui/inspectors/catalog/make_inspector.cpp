#include "ui/inspectors/catalog/make_inspector.h"

#include "ai/trace/kinds/trace_kinds.h"
#include "ui/inspectors/bayes/bayes_inspector.h"
#include "ui/inspectors/beliefs/beliefs_inspector.h"
#include "ui/inspectors/candidates/candidates_inspector.h"
#include "ui/inspectors/grid/grid_inspector.h"
#include "ui/inspectors/learning/learning_inspector.h"
#include "ui/inspectors/mcts/mcts_inspector.h"
#include "ui/inspectors/population/population_inspector.h"
#include "ui/inspectors/table/table_inspector.h"
#include "ui/inspectors/tree/tree_inspector.h"

namespace glasstable::ui {

Inspector* makeInspector(std::string_view kind)
{
    return TraceKinds::visit(kind, []<class Kind>(std::type_identity<Kind>) -> Inspector* {
        static_assert(HasInspector<Kind>, "This kind of trace needs an InspectorFor.");
        return new typename InspectorFor<Kind>::Type;
    });
}

} // namespace glasstable::ui
