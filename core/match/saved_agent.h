#pragma once

#include "core/match/program_spec.h"

// The agents that a person has saved under a name. The format is described in docs/formats.md.
namespace glasstable {

struct SavedAgent {
    std::string name;
    /// The folder that it runs in, as a full path.
    std::string folder;
    /// A Python script or an executable. The path may be relative to the folder.
    std::string script = {};
    /// A shell command, which an agent has instead of a script.
    std::string command = {};
    /// The program that runs the script. If this is empty, one is chosen at each run.
    std::string interpreter = {};
    /// The id of the game that it plays, or an empty string for every game.
    std::string game = {};
    /// The time that it may take for a move, or 0 for no limit.
    int timeLimitMs = Program::defaultTimeLimitMs;
    std::vector<DeclaredParameter> parameters = {};

    bool plays(const GameEntry& entry) const { return game.empty() || game == entry.info().id; }
    bool isNamed(std::string_view typed) const;
    /// Throws InputError.
    void check() const;

    bool operator==(const SavedAgent&) const = default;
};

std::string toAgentsFile(const std::vector<SavedAgent>& agents);
/// Throws InputError with the file, line and field.
std::vector<SavedAgent> fromAgentsFile(std::string_view text, const std::string& fileName);

/// Whether a built-in agent of some game, or one of `others`, has this name.
bool isNameTaken(std::string_view name, const std::vector<SavedAgent>& others,
                 const Catalog& catalog);
/// Makes a valid name that is not taken out of any text, such as a script's name.
std::string freeAgentName(std::string_view wish, const std::vector<SavedAgent>& others,
                          const Catalog& catalog);

} // namespace glasstable
