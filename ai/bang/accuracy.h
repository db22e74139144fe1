#pragma once

#include "core/match/timeline.h"

// How good the guesses of the roles are, measured against the truth of finished games.
namespace glasstable::bang {

struct Accuracy {
    /// So many of so many.
    struct Rate {
        std::uint64_t hits = 0;
        std::uint64_t tries = 0;

        void count(bool isHit)
        {
            hits += isHit ? 1 : 0;
            ++tries;
        }
        void add(const Rate& other)
        {
            hits += other.hits;
            tries += other.tries;
        }
        double share() const
        {
            return tries == 0 ? 0 : static_cast<double>(hits) / static_cast<double>(tries);
        }
    };

    /// As a round ends, in the games that go on.
    struct Round {
        /// The Sheriff's guess of each living hidden seat: as the agent makes it, as `bayes` would
        /// on the same evidence, and by always naming the commonest role left.
        Rate agent;
        Rate bayes;
        Rate commonest;
        /// The population's best is as fit as the best of all assignments.
        Rate sheriffsBest;
    };

    /// From round 1.
    std::array<Round, 6> rounds = {};
    /// The same as `sheriffsBest`, over every round and every living seat.
    Rate anyBest = {};

    void add(const Accuracy& other);
};

/// Plays `games` deals. Every seat's agent is `genetic`, `bayes` or `blind`.
Accuracy measureAccuracy(const Setup& setup, std::uint64_t games, int threads);

} // namespace glasstable::bang
