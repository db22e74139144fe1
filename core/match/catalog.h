#pragma once

#include "core/match/agent_type.h"
#include "core/match/analysis.h"
#include "core/match/courseware.h"
#include "core/match/panel_policy.h"

namespace glasstable {

class Encoding;
struct Learning;

/// What the engine needs from the program around it, because it makes no operating-system call
/// itself. Any part may be null.
struct HostServices {
    /// The agent type that runs "exec:" agents.
    const AgentType* programType = nullptr;
    /// Reads a file that a rule option names.
    FileReader readFile = nullptr;
    /// Returns the absolute path of a file that an agent names. Throws InputError unless it is an
    /// ordinary file of at most `maxMiB`, because a stored game may name any path.
    std::string (*locateFile)(const std::string& path, int maxMiB) = nullptr;
    /// Returns the agent that `spec` names by a script's path or by a saved agent's name, or
    /// nothing if it names neither. The program is not yet approved. Throws InputError.
    std::optional<AgentSpec> (*findProgram)(std::string_view spec) = nullptr;
};

/// A game with the agents that can play it. The first four fields are required.
struct GameEntry {
    /// A difficulty level: an agent, with its parameters, under a name such as Easy.
    struct Level {
        Text title;
        std::string agent;
    };

    const Game* game = nullptr;
    std::vector<AgentType> agents;
    /// At least one level, from the weakest to the strongest.
    std::vector<Level> levels;
    /// The players of a game that is started with one click: `humanSeat`, and then the bots.
    std::vector<std::string> defaultSeats;

    Analysis analysis = {};
    PanelPolicy panel = {};
    Courseware courseware = {};
    /// Null if the game cannot be learned.
    const Learning* learning = nullptr;
    /// Describes positions and moves as numbers, for learning environments. It may be null.
    std::unique_ptr<const Encoding> (*encoding)(const Options& rules, int seatCount) = nullptr;
    // The catalog fills in the remaining fields.
    HostServices host = {};
    /// The agent type that plays a learned policy. It is not among `agents`, as it needs a file.
    const AgentType* learnedType = nullptr;

    const GameInfo& info() const { return game->info(); }
    /// Reads "name", "name:key=value,key=value", a level such as "hard", "learned:file=FILE", or
    /// "exec:COMMAND", which is not yet approved. Throws InputError.
    AgentSpec agent(std::string_view spec) const;
    /// Like `agent`, but also reads "human".
    Player player(std::string_view spec) const;
    /// The agent of the highest level. It gives hints, and Review compares moves with its choices.
    AgentSpec strongestAgent() const { return agent(levels.back().agent); }
    /// The bot to use where any ordinary opponent will do.
    AgentSpec defaultOpponent() const { return agent(defaultSeats.back()); }
};

/// The list of games. It must outlive everything that is made from it.
struct Catalog {
    std::vector<GameEntry> games;

    /// Throws InputError.
    const GameEntry& find(std::string_view id) const;
};

} // namespace glasstable
