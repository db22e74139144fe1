#pragma once

#include "core/match/agent_file.h"

#include <functional>

namespace glasstable {

struct GameEntry;

/// The name that means a person in a list of seats.
inline constexpr std::string_view humanSeat = "human";

/// A kind of agent, such as `alphabeta`, with the parameters that it takes.
struct AgentType {
    std::string name;
    Text title;
    Text help;
    std::vector<OptionSpec> parameters;
    std::function<std::unique_ptr<Agent>(const Options&)> create;
    /// Used instead of `create` by the one type that runs external programs.
    std::unique_ptr<Agent> (*launch)(const Program&, const Options&) = nullptr;
    /// False if its decisions never have a trace for the panel to show.
    bool hasTraces = true;
    /// Used instead of `create` by the one type that plays from a file. It completes the file's
    /// description, or throws InputError.
    AgentFile (*open)(const GameEntry&, const AgentFile&) = nullptr;
};

/// A kind of agent with a value for each of its parameters.
struct AgentSpec {
    const AgentType* type = nullptr;
    Options parameters;
    std::optional<Program> program = {};
    std::optional<AgentFile> file = {};
    /// The name of an agent that ran in a Python session. A game file keeps its moves and traces,
    /// but only that session can ask it for more.
    std::string sessionName = {};

    std::unique_ptr<Agent> create() const
    {
        if (file)
            return file->contents->create();
        return program ? type->launch(*program, parameters) : type->create(parameters);
    }
    /// Returns a copy that is allowed to run if it is an external program. Call this only for a
    /// command that a person has typed or approved.
    AgentSpec approved(int timeLimitMs = Program::defaultTimeLimitMs) const;
    Text title() const;
    /// "name:key=value,key=value", with every parameter, so that later defaults change nothing.
    std::string toString() const;

    bool operator==(const AgentSpec&) const = default;
};

/// Who sits in a seat: an agent, or nothing for a person.
using Player = std::optional<AgentSpec>;

std::string toString(const Player& player);

/// The type of every agent that is read as "python:NAME". Asking it for a move throws InputError.
const AgentType& sessionAgentType();

} // namespace glasstable
