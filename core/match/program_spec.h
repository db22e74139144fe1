#pragma once

#include "core/match/catalog.h"
#include "core/match/program_parameters.h"

// An AgentSpec that runs a program: its name, its parameters, and how files store it.
namespace glasstable {

/// Gives a plain program a name and parameters, with each at its default. Throws InputError.
AgentSpec namedProgram(AgentSpec program, const std::string& name,
                       const std::vector<DeclaredParameter>& parameters);
/// Sets the parameters that follow an agent's name, as in "depth=4,order=best". Throws InputError.
void assignParameters(AgentSpec& agent, const std::string& agentName, std::string_view assignments);
/// The name under which an agent was saved. It is empty for every other player.
std::string savedNameOf(const Player& player);
/// Whether both are one program in one folder, whatever the values of its parameters.
bool isSameProgram(const Player& first, const Player& second);
/// The "parameters" of a program's requests. The object is empty if it has none.
Json requestParameters(const Options& parameters);
/// Everything that starting the program would run, for a person who is asked to approve it.
Text whatWouldRun(const Program& program, const Options& values);

// These throw InputError unless a person could see all of the text.
void checkCommand(std::string_view command);
void checkFolder(std::string_view folder);
/// Throws InputError unless the name could be typed after --agent.
void checkAgentName(std::string_view name);
/// Whether the name means something other than a saved agent in this game.
bool isBuiltInName(const GameEntry& entry, std::string_view name);

/// Like toString, but a program is always "exec:COMMAND", which depends on no saved agent.
std::string storedName(const Player& player);
/// Reads a `storedName`. Throws InputError.
Player readStoredName(const GameEntry& entry, std::string_view stored);
/// What a file stores about a program besides its command. The object is empty if there is nothing.
Json programDetails(const AgentSpec& agent);
/// Adds `programDetails` to a player that `readStoredName` gave. Throws InputError.
AgentSpec withProgramDetails(const GameEntry& entry, const Player& stored,
                             const JsonField& details);

} // namespace glasstable
