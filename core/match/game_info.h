#pragma once

#include "core/base/text.h"
#include "core/match/options.h"

#include <string>
#include <vector>

namespace glasstable {

/// What a game says of itself.
struct GameInfo {
    /// Its name in files and on the command line.
    std::string id;
    Text title;
    /// What a player does, in a sentence.
    Text summary;
    /// The algorithm that it teaches.
    Text algorithm;
    Text length;
    int fewestSeats = 2;
    int mostSeats = 2;
    /// One for each of `mostSeats`.
    std::vector<Text> seatNames;
    std::vector<OptionSpec> options;
    std::vector<Preset> presets = {};
    /// What the points of an outcome count.
    Text pointsMeaning = {};
    /// Having only one legal move says something about a hidden hand.
    bool hidesChoices = false;
    /// A warning for rules that can be played by so many seats, but may disappoint.
    Text (*caution)(const Options& rules, int seatCount) = nullptr;

    Options defaultRules() const { return Options(options, presets); }
};

/// The first `count` of the names that go with the seats' colours.
std::vector<Text> colourNames(int count);

} // namespace glasstable
