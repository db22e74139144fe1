#pragma once

#include "core/match/history.h"
#include "core/match/job.h"
#include "core/match/program.h"
#include "core/match/trace.h"

namespace glasstable {

/// Everything that an agent is told. It does not hold the game's state, so an agent cannot see
/// hidden cards.
struct Observation {
    Seat seat = 0;
    ViewPtr view;
    SeenEvents events;
    /// The legal moves. The list is empty when it is not this seat's turn.
    std::vector<std::string> moves;
    Seed seed = 0;
    Seed seatSeed = 0;

    // The remaining fields serve an agent in another program, which does not have the rules.
    const Game* game = nullptr;
    /// Secret options are replaced by their defaults.
    std::shared_ptr<const Options> rules = {};
    int seatCount = 0;
    /// The events that a case lists as seen before its position.
    std::shared_ptr<const Json> earlierEvents = {};
};

/// A move, and the traces of the run that chose it.
struct Decision {
    std::string move;
    /// One sentence that explains the choice.
    Text reason;
    /// The number of nodes searched. Tracing never changes it.
    std::uint64_t nodes = 0;
    Traces traces = {};
    /// The messages exchanged with an external program. Without tracing, it holds only what
    /// the program printed, and is null if there was nothing.
    ExchangePtr exchange = {};

    /// A hash of the move and the traces. Game files store it, to check that a rebuilt trace is the
    /// one that chose the move.
    std::string digest() const;
};

/// A decision is a pure function of the observation and the agent's parameters, so rewinding a game
/// resets nothing. An agent serves one job at a time.
class Agent {
public:
    virtual ~Agent() = default;

    /// Chooses one of `observation.moves`, which must not be empty.
    virtual Decision decide(const Observation& observation, const Job& job) = 0;

    /// Returns this agent's analysis of the seat's view, even if another seat is to move.
    virtual Traces analyse(const Observation& observation, const Job& job);

    /// Tells the agent how a game ended. `observation` is its seat's, at the last position.
    virtual void hearResult(const Observation& /*observation*/, const Outcome& /*outcome*/) {}

    /// Lets an external program exit. Throws AgentFailure if it does not exit cleanly.
    virtual void dismiss() {}
};

/// The decision of any seat that has only one legal move.
Decision forcedDecision(const std::string& move);

} // namespace glasstable
