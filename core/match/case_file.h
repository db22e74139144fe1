#pragma once

#include "core/base/json_field.h"
#include "core/match/timeline.h"

// A case is a position, perhaps with a known answer. The format is described in docs/formats.md.
namespace glasstable {

struct Case {
    struct Expectation {
        std::optional<double> value;
        /// The agent's move must be one of these.
        std::optional<std::vector<std::string>> move;
        /// The legal moves must be exactly these, in any order.
        std::optional<std::vector<std::string>> moves;
        /// The audit must find no fault in the agent's traces.
        bool passesAudit = false;
    };

    /// A game that starts at the case's position, with the game's default seats.
    Timeline timeline;
    Expectation expect;
    std::string note;
    /// Which case this is, for messages.
    Text place;
    // What a program was told in the game that the case was taken from.
    std::shared_ptr<const Json> events = {};
    std::optional<Seed> agentSeed = {};
    std::optional<Seed> seatSeed = {};

    /// The observation of the seat to move. Throws InputError if the game is over.
    Observation observation() const;
    [[noreturn]] void refuse(const Text& cause) const;
};

/// Writes a decision as a case that holds only what its seat knows.
Json caseOf(const Observation& observation);
/// Writes the current position as a case, as `observers` see it.
Json caseOf(const Timeline& timeline, Observers observers);
/// Reads one object, a list of objects, or one object on each line. A request from the protocol
/// also counts as a case. `seed`, if given, overrides each case's own seed. Throws InputError with
/// the file, line and field.
std::vector<Case> readCases(std::string_view text, const std::string& fileName,
                            const Catalog& catalog, std::optional<Seed> seed = {});

/// The game that starts at the `game`, `rules`, `position` and `seed` of an object.
Timeline readPosition(const JsonField& root, const Catalog& catalog, std::optional<Seed> seed = {});

/// Whether a file that may hold either is meant as a game rather than as cases. Throws InputError.
bool isGameFile(std::string_view text, const std::string& fileName);

} // namespace glasstable
