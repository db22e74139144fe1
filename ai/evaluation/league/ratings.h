#pragma once

#include <cstdint>
#include <span>
#include <vector>

// Ratings by the Bradley-Terry model (Bradley and Terry, 1952), in which an entrant of strength a
// expects to score 1 / (1 + e^(b - a)) against an entrant of strength b.
namespace glasstable {

/// What two entrants scored against each other with one deal.
struct DealScore {
    int first = 0;
    int second = 0;
    std::uint64_t deal = 0;
    double games = 0;
    /// The first entrant's wins, and half of its draws.
    double points = 0;
};

/// On the Elo scale, where a lead of 400 points means odds of ten to one.
struct Rating {
    static constexpr double mean = 1500;

    double value = mean;
    /// The 95% confidence interval.
    double low = mean;
    double high = mean;
};

/// Finds the most probable strengths. As a weak prior, each entrant has also drawn one game against
/// an average opponent, so the rating of an unbeaten entrant is finite. The intervals count each
/// deal as one sample, because all the games of a deal share their luck, even those of other pairs.
std::vector<Rating> fitRatings(int entrants, std::span<const DealScore> scores);

} // namespace glasstable
