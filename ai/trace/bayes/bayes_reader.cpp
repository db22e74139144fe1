#include "ai/trace/bayes/bayes_trace.h"
#include "ai/trace/trace_reader.h"

namespace glasstable {
namespace {

constexpr std::size_t maxBayesSteps = 1000;

double readLikelihood(const JsonField& field)
{
    const double value = field.toNumber();
    if (value < 0 || value > TraceReader::maxNumber)
        field.refuse(Text("A likelihood must be from 0 to %1.").arg(TraceReader::maxNumber));
    return value;
}

BayesTrace::BySeatAndRole readBySeat(const JsonField& step, const char* key,
                                     const BayesTrace& trace,
                                     double (*readNumber)(const JsonField&) = TraceReader::share)
{
    BayesTrace::BySeatAndRole table;
    for (const JsonField& seat :
         TraceReader::list(step, key, trace.seats.size(), trace.seats.size())) {
        std::vector<double>& row = table.emplace_back();
        for (const JsonField& number : seat.items(trace.roles.size()))
            row.push_back(readNumber(number));
    }
    return table;
}

} // namespace

std::shared_ptr<BayesTrace> BayesTrace::fromJson(const JsonField& object, const TraceReader& read)
{
    const GameInfo& info = read.observation().game->info();
    if (info.roles.empty())
        object["kind"].refuse(
            Text("%1 has no hidden roles, so it cannot have a \"bayes\" trace.").arg(info.title));
    auto trace = std::make_shared<BayesTrace>();
    trace->seats = read.seatNames();
    for (const RoleInfo& role : info.roles)
        trace->roles.push_back({role.title, initialOf(role.title)});
    const std::vector<JsonField> fields = TraceReader::list(object, "steps", 1, maxBayesSteps);
    const bool hasEstimates = fields.front().find("estimate").has_value();
    for (const JsonField& field : fields) {
        Step step;
        step.evidence = TraceReader::text(field, "evidence");
        step.seat = TraceReader::index(field["seat"], trace->seats.size());
        step.prior = readBySeat(field, "prior", *trace);
        step.likelihood = readBySeat(field, "likelihood", *trace, readLikelihood);
        step.total = readLikelihood(field["total"]);
        step.posterior = readBySeat(field, "posterior", *trace);
        if (hasEstimates)
            step.estimate = readBySeat(field, "estimate", *trace);
        trace->steps.push_back(std::move(step));
    }
    return trace;
}

} // namespace glasstable
