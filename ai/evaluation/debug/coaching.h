#pragma once

#include "ai/evaluation/debug/review.h"

// Turns a review into exercises for the player: the worst mistakes, a test of a second try, and a
// plain reason for each. Like the review, it uses only what the player could see.
namespace glasstable {

inline constexpr std::size_t maxCoachedMistakes = 4;

/// One of the two moves that a judgement compares, in a player's words.
struct ExplainedMove {
    Text name = {};
    /// What the move does, found by applying the rules to what the player could see.
    Text effect = {};
    /// The opponent's best answer, if the player could have worked it out.
    std::string reply = {};
};

/// A judgement, with an explanation of both of its moves.
struct CoachedMove : Judgement {
    ExplainedMove played = {};
    ExplainedMove best = {};

    /// Says what the move does and leads to. For a mistake, it does not give the better move away.
    Text consequence() const;
    /// Says what the expert's move does, and how it compares with this one.
    Text comparison() const;
};

struct Coaching {
    /// The worst mistakes, in the order of play.
    std::vector<CoachedMove> mistakes = {};
    /// If there is no mistake: of the moves that were not the expert's, the one that seems worst.
    std::optional<CoachedMove> closestCall = {};
    /// The number of mistakes, including those that were too small to be among the worst.
    int mistakeCount = 0;
    /// The number of moves that the expert could value.
    int judgedCount = 0;
    /// Even perfect play would have lost from the first of those moves.
    bool wasLostFromStart = false;
};

/// Names a legal move as a player would.
Text nameForPlayer(const Timeline& timeline, NodeId position, const std::string& move);

/// Lists the choices that these seats made on the timeline's current line.
std::vector<NodeId> choicesOf(const Timeline& timeline, std::span<const Seat> seats);

/// Judges the choices, and reports one unit of progress for each. In a game with points, a move
/// that costs no chance of winning is still a mistake if it costs points.
Coaching findMistakes(const Timeline& timeline, std::span<const NodeId> choices, const Job& job);

/// Judges another legal move in the position of a mistake, against the same move of the expert's.
CoachedMove judgeTry(const Timeline& timeline, const Judgement& mistake, const std::string& move,
                     const Job& job);

/// Whether a second try corrects a mistake. It need not be the expert's own move.
bool corrects(const Judgement& attempt, const Judgement& mistake);

} // namespace glasstable
