#include "ai/trace/bayes/bayes_trace.h"

#include "ai/trace/trace_table.h"

#include <fmt/ostream.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace glasstable {
namespace {

void addSeatRows(const BayesTrace& trace, int index, Seat seat, TextTable& table)
{
    const BayesTrace::Step& step = trace.steps[index];
    const auto cell = [](double value) { return numberCell(Number{value, 10}); };
    const std::vector<int> possible = trace.possibleRoles(seat);
    if (possible.size() < 2 && seat != step.seat)
        return;
    for (const int role : possible) {
        std::vector<Text> row{numberCell(index + 1),
                              step.evidence,
                              trace.seats[seat],
                              trace.roles[role].name,
                              cell(step.prior[seat][role]),
                              cell(step.likelihood[seat][role]),
                              cell(step.total),
                              cell(step.posterior[seat][role])};
        if (trace.hasEstimates())
            row.push_back(cell(step.estimate[seat][role]));
        table.rows.push_back(std::move(row));
    }
}

} // namespace

std::vector<int> BayesTrace::possibleRoles(Seat seat) const
{
    std::vector<int> possible;
    for (int role = 0; role < std::ssize(roles); ++role) {
        if (steps.front().prior[seat][role] > 0)
            possible.push_back(role);
    }
    return possible;
}

Text BayesTrace::titleOf(int step) const
{
    return step == 0 ? Text("Before any evidence")
                     : Text("Evidence %1: %2").arg(step).arg(steps[step].evidence);
}

Text BayesTrace::rounded(double value)
{
    constexpr double smallest = 0.000001;
    if (value > 0 && value < smallest)
        return Text("< %1").arg(Number{smallest, 6});
    return numberCell(Number{value, value > 0 && value < 0.01 ? 6 : 4});
}

Text BayesTrace::workingOf(int step, Seat seat, int role) const
{
    const Step& now = steps[step];
    const Text estimate =
        hasEstimates()
            ? Text("The genetic algorithm estimates %1.").arg(rounded(now.estimate[seat][role]))
            : Text();
    Text working = Text("P(%1 is %2) = prior × likelihood ÷ total = %3 × %4 ÷ %5 = %6.");
    if (step == 0)
        working = Text("With no evidence yet, P(%1 is %2) is its prior, %3.");
    else if (now.prior[seat][role] == 0)
        working = Text("P(%1 is %2) was already 0, and no evidence can raise it.");
    return Text::sentences({working.arg(seats[seat])
                                .arg(roles[role].name)
                                .arg(rounded(now.prior[seat][role]))
                                .arg(rounded(now.likelihood[seat][role]))
                                .arg(rounded(now.total))
                                .arg(rounded(now.posterior[seat][role])),
                            estimate});
}

TextTable BayesTrace::table(std::optional<int> wanted, bool blank) const
{
    const int last = checkedStep(wanted, lastStep());
    TextTable result{titleOf(last),
                     {Text("Step"), Text("Evidence"), Text("Seat"), Text("Role"), Text("Prior"),
                      Text("Likelihood"), Text("Total"), Text("Posterior")}};
    const std::size_t totalColumn = result.columns.size() - 2;
    if (hasEstimates())
        result.columns.insert(result.columns.end(), {Text("GA estimate")});
    for (int step = blank ? last : 0; step <= last; ++step) {
        for (Seat seat = 0; seat < std::ssize(seats); ++seat)
            addSeatRows(*this, step, seat, result);
    }
    if (blank)
        blankFrom(result, totalColumn);
    return result;
}

void BayesTrace::print(std::ostream& out) const
{
    const Seat seat = steps.back().seat;
    fmt::print(out, "  {}\n", titleOf(lastStep()).english());
    for (const int role : possibleRoles(seat))
        fmt::print(out, "    {}\n", workingOf(lastStep(), seat, role).english());
}

std::optional<Difference> BayesTrace::differenceFrom(const BayesTrace& reference) const
{
    return differenceInJson(*this, reference, "steps");
}

Text BayesTrace::summary() const
{
    return Text("Each piece of evidence turns a prior into a posterior, which is the next prior.");
}

void BayesTrace::writeFacts(Json& object) const
{
    for (const PopulationTrace::Family& role : roles)
        object["roles"].push_back(role.name.english());
    for (const Step& step : steps) {
        Json item{{"evidence", step.evidence.english()},
                  {"seat", step.seat},
                  {"prior", step.prior},
                  {"likelihood", step.likelihood},
                  {"total", step.total},
                  {"posterior", step.posterior}};
        if (hasEstimates())
            item["estimate"] = step.estimate;
        object["steps"].push_back(std::move(item));
    }
}

} // namespace glasstable
