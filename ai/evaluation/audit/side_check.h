#pragma once

#include "core/match/game.h"

#include <span>

// Tests whether an agent's scores favour its own side, knowing nothing about the game but its
// rules. Random play from a position is a weak measure of it, but it does not favour the loser.
namespace glasstable {

struct ScoredPosition {
    /// A node or a move.
    int id = 0;
    double score = 0;
    /// The share of random games that the seat won from there. A draw counts as half.
    double estimate = 0;
};

double estimateByPlayouts(const AnyState& state, Seat seat, int playouts, Rng& rng);

struct SideVerdict {
    /// From -1 to 1, or nothing if the positions do not differ enough to tell.
    std::optional<double> correlation;
    /// The correlation is too negative to be luck.
    bool isReversed = false;
    /// A position with a high score and a low estimate, and one with the opposite.
    ScoredPosition overrated = {};
    ScoredPosition underrated = {};
};

SideVerdict compareWithEstimates(std::span<const ScoredPosition> positions);

} // namespace glasstable
