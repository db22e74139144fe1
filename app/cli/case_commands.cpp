#include "app/catalog.h"
#include "app/cli/commands.h"
#include "app/cli/trace_printer.h"
#include "core/base/strings.h"
#include "core/match/case_file.h"

#include <fmt/ostream.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace glasstable::cli {
namespace {

constexpr double valueTolerance = 1e-5;

/// Every file is read before any answer is printed, so bad input never leaves half a result.
std::vector<Case> loadCases(const Request& request, Console& console)
{
    std::vector<Case> cases;
    for (const std::string& path : request.files) {
        const Input input = readInput(path, console);
        std::ranges::move(readCases(input.text, input.name, catalog(), request.seed),
                          std::back_inserter(cases));
    }
    if (request.agents.size() > 1)
        throw InputError(Text("Only one agent decides a case: give --agent once."));
    return cases;
}

[[noreturn]] void refuse(const Case& subject, const Text& cause)
{
    throw InputError(cause).inFile(subject.place.english());
}

Solution solve(const Case& subject, bool everyBestMove)
{
    const GameEntry& entry = *subject.timeline.setup().entry;
    if (!entry.solve)
        refuse(subject, Text("%1 has no exact solver.").arg(entry.info().title));
    try {
        return entry.solve(*subject.timeline.state().view(Eyes::all()), everyBestMove, {});
    } catch (const InputError& error) {
        refuse(subject, error.cause());
    }
}

Decision decide(const Case& subject, const std::string& spec, bool tracing)
{
    const AgentSpec agent = subject.timeline.setup().entry->agent(spec);
    const auto seat = subject.timeline.state().actor();
    if (!seat)
        refuse(subject, Text("The game is over, so there is nothing to decide."));
    return agent.create()->decide(subject.timeline.situation(Timeline::root, *seat), {tracing});
}

/// A whole value is written without a decimal point.
Json valueJson(double value)
{
    return value == std::round(value) ? Json(std::llround(value)) : Json(value);
}

std::vector<std::string> without(std::vector<std::string> moves,
                                 const std::vector<std::string>& others)
{
    std::erase_if(moves, [&](const auto& move) { return std::ranges::count(others, move) > 0; });
    return moves;
}

void checkMoves(const std::vector<std::string>& expected, const std::vector<std::string>& legal,
                std::vector<Text>& faults)
{
    if (const auto missing = without(expected, legal); !missing.empty())
        faults.push_back(Text("Expected, but not legal: %1.").arg(join(missing, ", ")));
    if (const auto extra = without(legal, expected); !extra.empty())
        faults.push_back(Text("Legal, but not expected: %1.").arg(join(extra, ", ")));
}

/// Holds the move of the agent, or else the solver, to the case. Where the case lists no move but
/// gives a value, an agent's move must keep that value.
void checkAnswer(const Case& subject, const Request& request, std::vector<Text>& faults)
{
    const Case::Expectation& expect = subject.expect;
    const bool hasAgent = !request.agents.empty();
    if (expect.move && !hasAgent && !subject.timeline.setup().entry->solve)
        refuse(subject,
               Text("This game has no exact solver. Say whose move to check, with --agent."));
    std::optional<Solution> exact;
    if (expect.value || (expect.move && !hasAgent))
        exact = solve(subject, expect.move.has_value() != hasAgent);
    if (expect.value && exact && std::abs(exact->value - *expect.value) > valueTolerance) {
        faults.push_back(Text("Expected the value %1, but it is %2.")
                             .arg(valueJson(*expect.value).dump())
                             .arg(valueJson(exact->value).dump()));
    }

    const std::vector<std::string> best = exact ? exact->moves : std::vector<std::string>();
    const std::vector<std::string> acceptable = expect.move.value_or(best);
    if (hasAgent && (expect.move || !best.empty())) {
        const std::string move = decide(subject, request.agents.front(), false).move;
        if (std::ranges::count(acceptable, move) == 0) {
            faults.push_back(Text("Expected %1, but the agent plays %2.")
                                 .arg(join(acceptable, " or "))
                                 .arg(move));
        }
    } else if (expect.move && without(acceptable, best) == acceptable) {
        faults.push_back(Text("Expected %1, but the best is %2.")
                             .arg(join(acceptable, " or "))
                             .arg(join(best, " or ")));
    }
}

} // namespace

ExitStatus movesCommand(const Request& request, Console& console)
{
    for (const Case& subject : loadCases(request, console)) {
        const std::vector<std::string> moves = subject.timeline.state().legalMoves();
        if (request.json) {
            printJsonLine({{"moves", moves}}, console);
        } else {
            fmt::print(console.out, "{}: {}\n", subject.place.english(),
                       moves.empty() ? Text("The game is over.").english() : join(moves, ", "));
        }
    }
    return Success;
}

ExitStatus solveCommand(const Request& request, Console& console)
{
    for (const Case& subject : loadCases(request, console)) {
        const Solution exact = solve(subject, false);
        const Json move = exact.moves.empty() ? Json() : Json(exact.moves.front());
        if (request.json) {
            printJsonLine(
                {{"value", valueJson(exact.value)}, {"move", move}, {"nodes", exact.nodes}},
                console);
            continue;
        }
        const Text line = exact.moves.empty() ? Text("%1: value %2, and the game is over")
                                              : Text("%1: value %2, best move %3, %4 nodes");
        console.out << line.arg(subject.place)
                           .arg(valueJson(exact.value).dump())
                           .arg(join(exact.moves, " "))
                           .arg(exact.nodes)
                           .english()
                    << '\n';
    }
    return Success;
}

ExitStatus decideCommand(const Request& request, Console& console)
{
    for (const Case& subject : loadCases(request, console)) {
        // An agent's sentence is read from its trace.
        const bool tracing = request.trace || !request.json;
        Decision decision = decide(subject, request.agents.front(), tracing);
        if (!request.trace)
            decision.traces.clear();
        if (request.json) {
            Json traces = Json::array();
            for (const TracePtr& trace : decision.traces)
                traces.push_back(trace->toJson());
            Json answer{{"move", decision.move}, {"nodes", decision.nodes}};
            answer["traces"] = std::move(traces);
            printJsonLine(answer, console);
            continue;
        }
        fmt::print(console.out, "{}: {}\n{}\n", subject.place.english(), decision.move,
                   decision.reason.english());
        for (const TracePtr& trace : decision.traces)
            printTrace(*trace, console.out);
    }
    return Success;
}

ExitStatus checkCommand(const Request& request, Console& console)
{
    const std::vector<Case> cases = loadCases(request, console);
    for (const Case& subject : cases) {
        if (!subject.expect.value && !subject.expect.move && !subject.expect.moves)
            refuse(subject, Text("This case has no \"expect\", so there is nothing to check."));
        if (!request.agents.empty())
            subject.timeline.setup().entry->agent(request.agents.front());
    }

    std::size_t failed = 0;
    for (const Case& subject : cases) {
        std::vector<Text> faults;
        if (subject.expect.moves)
            checkMoves(*subject.expect.moves, subject.timeline.state().legalMoves(), faults);
        checkAnswer(subject, request, faults);
        failed += faults.empty() ? 0 : 1;

        const std::string place = subject.place.english();
        const std::string complaint = Text::sentences(faults).english();
        if (request.json)
            printJsonLine({{"case", place}, {"ok", faults.empty()}, {"fault", complaint}}, console);
        else if (!faults.empty())
            fmt::print(console.out, "{}: {}\n", place, complaint);
    }
    if (!request.json)
        fmt::print(console.out, "{} passed, {} failed\n", cases.size() - failed, failed);
    return failed == 0 ? Success : CheckFailed;
}

} // namespace glasstable::cli
