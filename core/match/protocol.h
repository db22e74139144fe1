#pragma once

#include "core/match/agent.h"

// The messages that are sent to an agent in another program. They are built from an Observation
// alone, so they hold no secret.
namespace glasstable {

inline constexpr int protocolVersion = 1;

Json eventsJson(const Observation& observation);
Json requestOf(const Observation& observation, std::int64_t id = 1,
               int timeLimitMs = Program::noTimeLimitMs, bool wantsTraces = true,
               bool wantsFullTraces = false);

/// Formats `requestOf` as one line. Each request holds the whole game so far, so the text of the
/// events is cached for the next request.
class RequestWriter {
public:
    /// Adds "parameters" to every request, unless the object is empty.
    void setParameters(const Json& parameters);
    std::string line(const Observation& observation, std::int64_t id, int timeLimitMs,
                     bool wantsTraces, bool wantsFullTraces = false);

private:
    SeenEvents m_written;
    /// The events as JSON, each with a comma before it.
    std::string m_events;
    std::shared_ptr<const Json> m_parameters;
};

/// Tells a program how a game ended.
Json resultOf(const Observation& observation, const Outcome& outcome);
/// Sets a message's "scores" and "results". They are null if the outcome has no seats.
void writeOutcome(const Outcome& outcome, Json& message);

/// Formats a message as one line, with its line ending.
std::string messageLine(const Json& message);

} // namespace glasstable
