#pragma once

#include "ai/algorithms/weighted_features.h"
#include "core/tictactoe/rules.h"

namespace glasstable::tictactoe {

/// MAX's lead in lines that hold exactly `Marks` of one player's marks, and none of the other's.
template <int Marks>
int leadInOpenLines(const Board& board, Seat max)
{
    int lead = 0;
    for (const auto& line : lines) {
        const auto marksOf = [&](Seat seat) {
            return std::ranges::count(line, seat, [&](int cell) { return board.marks[cell]; });
        };
        if (marksOf(max) + marksOf(1 - max) == Marks)
            lead += (marksOf(max) == Marks ? 1 : 0) - (marksOf(1 - max) == Marks ? 1 : 0);
    }
    return lead;
}

inline std::vector<EvaluationFeature<Board>> evaluationFeatures()
{
    return {{"twos", Text("Lines of two"), Text("The lead in open lines that hold two marks."),
             leadInOpenLines<2>},
            {"ones", Text("Lines of one"), Text("The lead in open lines that hold one mark."),
             leadInOpenLines<1>}};
}

} // namespace glasstable::tictactoe
