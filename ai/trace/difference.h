#pragma once

#include "ai/trace/move_name.h"
#include "core/match/trace.h"

#include <array>
#include <optional>

namespace glasstable {

/// The first place where a trace differs from a reference trace.
struct Difference {
    /// What differs. The names take the reference to be right, but neither trace need be wrong.
    enum class Fault : std::uint8_t {
        Other,
        MissedCut,
        WrongCut,
        Depth,
        Swapped,
        BoundsNotPassed,
        Evaluation,
        MoveOrder,
        WrongValue,
    };

    /// Where the difference is, in one of the two decisions.
    struct Place {
        /// An index into the decision's traces.
        int trace = 0;
        // At most one of these three is set.
        std::optional<int> node = {};
        std::optional<int> step = {};
        std::string move = {};
    };

    Fault fault = Fault::Other;
    Text explanation = {};
    std::array<Place, 2> places = {};
    /// For a tree, the moves that lead from the root to the difference.
    std::vector<std::string> path = {};

    /// Returns the fault's name for scripts, such as "missed-cut".
    std::string name() const;
    Text title() const;
};

/// Describes a difference by what each trace says about one move.
Difference differenceAtMove(const MoveName& move, const Trace& trace, const Trace& reference);

/// Compares two traces field by field, for a kind that needs no comparison of its own. `stepsKey`
/// names the JSON list that has one item for each step, if there is such a list.
std::optional<Difference> differenceInJson(const Trace& trace, const Trace& reference,
                                           std::string_view stepsKey = {});

} // namespace glasstable
