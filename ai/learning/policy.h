#pragma once

#include "ai/algorithms/q_learning.h"
#include "core/match/catalog.h"

namespace glasstable {

/// The table's entries in the order of their keys, which is the same with every compiler.
std::vector<const ActionValues::value_type*> sortedEntries(const ActionValues& values);

/// A table of Q-values, with the game that it was learned in. docs/formats.md describes its file.
struct Policy {
    /// How the policy was trained. It is kept for people to read, and does not affect play.
    struct Training {
        std::string opponent;
        int games = 0;
        Seed seed = 0;
        LearningParameters parameters;
    };

    static constexpr int maxFileMiB = 16;

    std::string game;
    Options rules;
    int players = 0;
    ActionValues values = {};
    std::optional<Training> training = {};

    /// Reads a policy for `entry`'s game, without its `training`. Throws InputError.
    static Policy fromFile(std::string_view text, const std::string& fileName,
                           const GameEntry& entry);
    std::string toFile() const;
    /// A fingerprint of the table, which the file's layout does not affect.
    std::string digest() const;
    /// Throws InputError unless the policy was learned with these rules and seats.
    void checkFits(const Options& gameRules, int seatCount) const;
};

} // namespace glasstable
