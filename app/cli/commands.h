#pragma once

#include "app/cli/command_line.h"
#include "app/figure_request.h"
#include "core/base/json.h"
#include "core/base/rng.h"

#include <optional>

namespace glasstable::cli {

/// What was typed. Each command reads the fields that it offers.
struct Request {
    std::string game;
    std::vector<std::string> files;
    std::vector<std::string> agents;
    std::vector<std::string> rules;
    /// Each is ROLE=AGENT.
    std::vector<std::string> roles;
    /// 0 if it was not given.
    int players = 0;
    std::optional<Seed> seed;
    std::string out;
    std::uint64_t games = 0;
    int jobs = 1;
    /// I/N.
    std::string shard;
    bool json = false;
    bool trace = false;
    FigureRequest figure;
    /// Of exercises, parted by commas.
    std::string kinds;
    std::string keys;
    std::string language = "en";
    int count = 1;
    bool pdf = false;
    bool solved = false;
    /// Of a lesson.
    std::string scene;
};

// Each throws InputError for bad input.
ExitStatus listCommand(const Request& request, Console& console);
ExitStatus movesCommand(const Request& request, Console& console);
ExitStatus solveCommand(const Request& request, Console& console);
ExitStatus decideCommand(const Request& request, Console& console);
ExitStatus checkCommand(const Request& request, Console& console);
ExitStatus playCommand(const Request& request, Console& console);
ExitStatus replayCommand(const Request& request, Console& console);
ExitStatus arenaCommand(const Request& request, Console& console);
ExitStatus mergeCommand(const Request& request, Console& console);
ExitStatus exportCommand(const Request& request, Console& console);
ExitStatus exerciseCommand(const Request& request, Console& console);
ExitStatus assignCommand(const Request& request, Console& console);
ExitStatus markCommand(const Request& request, Console& console);
ExitStatus lessonCommand(const Request& request, Console& console);
ExitStatus paperCommand(const Request& request, Console& console);

struct Input {
    std::string name;
    std::string text;
};

/// "-" is standard input.
Input readInput(const std::string& path, Console& console);
void printJsonLine(const Json& object, Console& console);

} // namespace glasstable::cli
