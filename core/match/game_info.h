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
};

} // namespace glasstable
