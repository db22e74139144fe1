#pragma once

#include "core/base/text.h"

#include <array>
#include <string_view>

namespace glasstable {

struct AuditReport;
struct TreeSuiteReport;

/// The marks for one part of the grading, from 0 to 1, and why any were lost.
struct PartMark {
    double share = 0;
    Text remark = {};
    /// The agent failed every time that it was asked, so its search was never judged.
    bool gaveNoMove = false;
};

/// What counts towards a submission's mark, and how much.
struct Rubric {
    /// The algorithm that the students were asked to write.
    enum class Algorithm : std::uint8_t { Any, Minimax, AlphaBeta, Expectimax, Mcts, Genetic };
    static constexpr std::array<std::string_view, 6> algorithmNames{
        "any", "minimax", "alphabeta", "expectimax", "mcts", "genetic"};

    // The weights are relative. The audit and the test trees are run only if they have a weight,
    // and the weight of the cases is ignored if there are none.
    double cases = 1;
    double games = 1;
    double audit = 0;
    double trees = 0;
    Algorithm algorithm = Algorithm::Any;

    /// Reads weights such as "cases=20,audit=50,games=30". A part that is not named has no weight.
    /// Throws InputError.
    void setWeights(std::string_view weights);
    /// Throws InputError.
    void setAlgorithm(std::string_view name);

    PartMark markOf(const AuditReport& report) const;
    PartMark markOf(const TreeSuiteReport& report) const;
};

} // namespace glasstable
