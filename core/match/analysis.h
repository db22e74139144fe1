#pragma once

#include "core/match/agent.h"

namespace glasstable {

/// A position's exact value to the seat that is to move.
struct Solution {
    double value = 0;
    /// The first move that keeps the value, or all of them. Empty if the game is over.
    std::vector<std::string> moves;
    std::uint64_t nodes = 0;
};

/// How a move compares with the expert's move, using only what the player could see.
struct Appraisal {
    /// What `chance` measures.
    enum class Measure : std::uint8_t {
        /// The mean result, where a win counts 1, a draw 0.5 and a loss 0.
        ExpectedScore,
        /// The same in a game that has no draws.
        ChanceOfWinning,
        /// The result with best play, which is certain: exactly 1, 0.5 or 0.
        ForcedResult,
        /// The mean number of the game's own points, where more is better.
        Points,
    };

    /// The value of the expert's move. It is empty if the value cannot be estimated.
    std::optional<double> chance = {};
    /// How much less the move that was made is worth.
    double loss = 0;
    /// Half the width of the loss's 95% confidence interval, or 0 if the loss is exact.
    double margin = 0;
    Text remark = {};
    Measure measure = Measure::ExpectedScore;
};

/// The expert's move and the move that was played. They may be the same.
struct MovePair {
    std::string best;
    std::string played;
};

/// What a game can add to the explanations that a player reads. Each part is optional.
struct Coach {
    /// Names a move as an action, such as "end the turn". If it returns an empty Text, the move
    /// keeps its usual description.
    Text (*nameMove)(const Observation& observation, const std::string& move) = nullptr;
    /// Says what a legal move does, from the seat's view alone. `reply` is the opponent's best
    /// answer, or is empty if that is not known. Without this, Review gives only the values.
    Text (*describeEffect)(const Observation& observation, const std::string& move,
                           const std::string& reply) = nullptr;
    /// Puts a search's value into words, such as "2 cards ahead".
    Text (*describeLead)(int value) = nullptr;
    /// For a game in which the size of a loss matters. These find the move that is worth the most
    /// points, and compare two moves in points. A game has both of them or neither.
    std::string (*bestForPoints)(const Observation& observation, int effort,
                                 const Job& job) = nullptr;
    Appraisal (*appraisePoints)(const Observation& observation, const MovePair& moves, int effort,
                                const Job& job) = nullptr;
};

/// The ways in which a game's positions and moves can be valued. Each of them is optional.
struct Analysis {
    /// Solves a position exactly, from a view that hides nothing. `solve` and `check` need this.
    Solution (*solve)(const AnyView& view, bool everyBestMove, const Job& job) = nullptr;
    /// The exact value of each legal move to the mover, from a view that hides nothing. A table can
    /// show these values with a hint. A game that has this must also have `solve`.
    MoveValues (*valueMoves)(const AnyView& view, const Job& job) = nullptr;
    /// Compares a move with the strongest agent's. Review needs this. `effort` has the same meaning
    /// as an expert's parameter of that name.
    Appraisal (*appraise)(const Observation& observation, const MovePair& moves, int effort,
                          const Job& job) = nullptr;
    Coach coach = {};
};

} // namespace glasstable
