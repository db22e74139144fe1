#include "core/match/protocol.h"

#include <nlohmann/json.hpp>

namespace glasstable {
namespace {

std::string textOf(const Json& json)
{
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json requestWithoutEvents(const Observation& observation, std::int64_t id, int timeLimitMs,
                          bool wantsTraces, bool wantsFullTraces)
{
    Json request{{"type", "decide"},
                 {"id", id},
                 {"protocol", protocolVersion},
                 {"game", observation.game->info().id},
                 {"rules", observation.rules->toJson()},
                 {"seat", observation.seat},
                 {"view", observation.view->toJson()},
                 {"moves", observation.moves},
                 {"seed", std::to_string(observation.seed)},
                 {"seat_seed", std::to_string(observation.seatSeed)},
                 {"time_ms", timeLimitMs},
                 {"trace", wantsTraces}};
    if (wantsTraces && wantsFullTraces)
        request["trace_in_full"] = true;
    return request;
}

} // namespace

Json eventsJson(const Observation& observation)
{
    Json events = observation.earlierEvents ? *observation.earlierEvents : Json::array();
    for (const EventPtr& event : observation.events.list())
        events.push_back(event->toJson());
    return events;
}

Json requestOf(const Observation& observation, std::int64_t id, int timeLimitMs, bool wantsTraces,
               bool wantsFullTraces)
{
    Json request = requestWithoutEvents(observation, id, timeLimitMs, wantsTraces, wantsFullTraces);
    request["events"] = eventsJson(observation);
    return request;
}

void RequestWriter::setParameters(const Json& parameters)
{
    m_parameters = parameters.empty() ? nullptr : std::make_shared<const Json>(parameters);
}

std::string RequestWriter::line(const Observation& observation, std::int64_t id, int timeLimitMs,
                                bool wantsTraces, bool wantsFullTraces)
{
    Json head = requestWithoutEvents(observation, id, timeLimitMs, wantsTraces, wantsFullTraces);
    if (m_parameters)
        head["parameters"] = *m_parameters;
    if (observation.earlierEvents) {
        head["events"] = eventsJson(observation);
        return messageLine(head);
    }

    const auto newEvents = observation.events.since(m_written);
    if (!newEvents)
        m_events.clear();
    for (const EventPtr& event : newEvents ? *newEvents : observation.events.list())
        m_events += ',' + textOf(event->toJson());
    m_written = observation.events;

    std::string request = textOf(head);
    request.pop_back(); // The closing brace.
    return request.append(R"(,"events":[)")
        .append(m_events, m_events.empty() ? 0 : 1)
        .append("]}\n");
}

Json resultOf(const Observation& observation, const Outcome& outcome)
{
    Json result{{"type", "result"},
                {"game", observation.game->info().id},
                {"seat", observation.seat},
                {"seat_seed", std::to_string(observation.seatSeed)},
                {"view", observation.view->toJson()}};
    writeOutcome(outcome, result);
    return result;
}

void writeOutcome(const Outcome& outcome, Json& message)
{
    message["scores"] = message["results"] = nullptr;
    for (const SeatOutcome& seat : outcome.seats) {
        message["scores"].push_back(seat.points);
        message["results"].push_back(nameOf(seat.result));
    }
}

std::string messageLine(const Json& message)
{
    return textOf(message) + '\n';
}

} // namespace glasstable
