#include "ai/trace/kinds/read_traces.h"

#include "ai/trace/kinds/trace_kinds.h"
#include "ai/trace/trace_reader.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

namespace glasstable {
namespace {

constexpr std::size_t maxTraces = 20;

TracePtr readTrace(const JsonField& object, const TraceReader& read)
{
    // A recorder that went wrong sends its reason in place of the trace.
    if (const auto error = object.find("error"))
        object.refuse(TraceReader::text(*error));
    const char* kind =
        TraceKinds::names.at(TraceReader::choice<std::size_t>(object["kind"], TraceKinds::names));
    const auto trace = TraceKinds::visit(kind, [&]<class Kind>(std::type_identity<Kind>) {
        return std::shared_ptr<Trace>(Kind::fromJson(object, read));
    });
    if (!trace)
        return nullptr;
    trace->heading = read.heading(object.find("position"), TraceReader::flag(object, "imagined"));
    const auto title = object.find("title");
    trace->heading.title = Text::plain(title ? excerpt(title->toString()) : kind);
    return trace;
}

} // namespace

Traces readTraces(const JsonField& list, const Observation& observation, const std::string& move,
                  int determinizations)
{
    if (list.isList() && list.json().size() > maxTraces)
        list.refuse(Text("This list may hold from %1 to %2 items, not %3.")
                        .arg(0)
                        .arg(maxTraces)
                        .arg(list.json().size()));
    Traces traces;
    const TraceReader read(observation, {move, determinizations});
    for (const JsonField& object : list.items()) {
        if (TracePtr trace = readTrace(object, read))
            traces.push_back(std::move(trace));
    }
    return traces;
}

Decision recallDecision(const std::string& move, const ExchangePtr& exchange,
                        const Observation& observation)
{
    const Json list = Json::parse(exchange->traces);
    return {move, programsReason(*exchange, move, observation), 0,
            readTraces(JsonField(list, "traces"), observation, move), exchange};
}

Decision recallFailure(const AgentFailure& failure, const Observation& observation)
{
    const ExchangePtr& exchange = failure.exchange();
    const Json list = exchange ? Json::parse(exchange->traces) : Json::array();
    return {{}, {}, 0, readTraces(JsonField(list, "traces"), observation), exchange};
}

Text programsReason(const Exchange& exchange, const std::string& move,
                    const Observation& observation)
{
    const Text name = observation.game->describe(*observation.rules, observation.seatCount, move);
    return Text::lines({exchange.say.empty() ? Text("The program plays %1.").arg(name)
                                             : Text("Plays %1: “%2”").arg(name).arg(exchange.say),
                        traceNotice(exchange)});
}

Text traceNotice(const Exchange& exchange)
{
    if (exchange.traceError.empty())
        return {};
    return Text("The program's trace could not be read. %1").arg(exchange.traceError);
}

void requireReadableTraces(const Decision& decision)
{
    if (decision.exchange && !decision.exchange->traceError.empty())
        throw AgentFailure(AgentFailure::Kind::BadTrace, Text::plain(decision.exchange->traceError),
                           decision.exchange);
}

} // namespace glasstable
