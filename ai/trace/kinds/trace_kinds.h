#pragma once

#include "ai/trace/bayes/bayes_trace.h"
#include "ai/trace/beliefs/beliefs_trace.h"
#include "ai/trace/candidates/candidates_trace.h"
#include "ai/trace/grid/grid_trace.h"
#include "ai/trace/learning/learning_trace.h"
#include "ai/trace/mcts/mcts_trace.h"
#include "ai/trace/population/population_trace.h"
#include "ai/trace/table/table_trace.h"
#include "ai/trace/tree/tree_trace.h"

#include <algorithm>
#include <array>
#include <type_traits>
#include <variant>

namespace glasstable {

/// Checking one kind at a time makes the compiler name the part that a kind lacks.
template <TraceKind Kind>
using KindTag = std::type_identity<Kind>;

template <class... Kinds>
struct TraceKindList {
    using AnyKind = std::variant<KindTag<Kinds>...>;
    static constexpr std::array names{Kinds::kindName...};

    /// Calls `visitor(std::type_identity<Kind>())` for the kind that has this name. The visitor is
    /// compiled for every kind, so no kind can be forgotten.
    static auto visit(std::string_view name, auto visitor)
    {
        constexpr std::array kinds{AnyKind(KindTag<Kinds>())...};
        return std::visit(visitor, kinds.at(std::ranges::find(names, name) - names.begin()));
    }
};

/// The one list of the kinds of trace. Reading, export, printing, comparison and the window's
/// choice of inspector are all generated from it.
using TraceKinds = TraceKindList<TreeTrace, CandidatesTrace, PopulationTrace, TableTrace, GridTrace,
                                 MctsTrace, BeliefsTrace, BayesTrace, LearningTrace>;

/// Calls `visitor` with the trace as its own class.
auto visitTrace(const Trace& trace, auto visitor)
{
    return TraceKinds::visit(trace.kind(), [&]<class Kind>(std::type_identity<Kind>) {
        return visitor(dynamic_cast<const Kind&>(trace));
    });
}

} // namespace glasstable
