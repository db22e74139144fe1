#include "ai/evaluation/debug/case_check.h"
#include "ai/trace/kinds/read_traces.h"
#include "ai/trace/kinds/trace_export.h"
#include "ai/tree_game/tree_entry.h"
#include "app/catalog.h"
#include "app/cli/command.h"
#include "core/base/strings.h"
#include "core/match/turn.h"

#include <fmt/ostream.h>
#include <nlohmann/json.hpp>

namespace glasstable::cli {
namespace {

struct DecideOptions : CaseOptions, AgentOptions {
    bool trace = false;
    std::optional<std::string> tree;

    explicit DecideOptions(Flags& flags)
        : CaseOptions(flags, false), AgentOptions(flags, "The agent that chooses the move", true)
    {
        flags.add("--trace", trace, "Show how the move was chosen");
        flags.add("--tree", tree,
                  "Search this tree instead, such as \"max(chance(8 2) min(3 5))\"");
    }
};

struct CheckOptions : CaseOptions, AgentOptions {
    bool trace = false;

    explicit CheckOptions(Flags& flags)
        : CaseOptions(flags),
          AgentOptions(flags, "Check this agent's move instead of the solver's", false)
    {
        flags.add("--trace", trace, "Ask a program for its traces, and check their format");
    }
};

Decision decide(const Case& subject, const Observation& observation, const AgentOptions& options,
                bool tracing, ProgramPool& programs)
{
    const AgentSpec spec = options.agent(*subject.timeline.setup().entry, options.agents.front());
    return programs.decide(spec, observation, {tracing});
}

ExitStatus runMoves(const CaseOptions& options, Console& console)
{
    for (const Case& subject : loadCases(options.files, options.seed, console)) {
        const std::vector<std::string> moves = subject.timeline.state().legalMoves();
        if (console.json) {
            printJsonLine({{"moves", moves}}, console);
        } else {
            fmt::print(console.out, "{}: {}\n", subject.place.english(),
                       moves.empty() ? Text("The game is over.").english() : join(moves, ", "));
        }
    }
    return Success;
}

ExitStatus runSolve(const CaseOptions& options, Console& console)
{
    for (const Case& subject : loadCases(options.files, options.seed, console)) {
        const Solution exact = solveCase(subject, false);
        const Json move = exact.moves.empty() ? Json() : Json(exact.moves.front());
        if (console.json) {
            printJsonLine(
                {{"value", valueJson(exact.value)}, {"move", move}, {"nodes", exact.nodes}},
                console);
            continue;
        }
        const Text line = exact.moves.empty() ? Text("%1: value %2, and the game is over")
                                              : Text("%1: value %2, best move %3, %4 nodes");
        printLine(line.arg(subject.place)
                      .arg(valueJson(exact.value).dump())
                      .arg(join(exact.moves, " "))
                      .arg(exact.nodes),
                  console);
    }
    return Success;
}

ExitStatus runDecideOnTree(const std::string& text, const DecideOptions& options, Console& console)
{
    options.rejectSeveralAgents();
    const AgentSpec agent = options.agent(treeEntry(catalog()), options.agents.front());
    Decision decision = decideOnTree(TypedTree::read(text), agent, options.seed.value_or(0));
    if (decision.exchange)
        console.err << decision.exchange->errors;
    // A program's value and node count are known only from its trace.
    Json value;
    Json nodes = agent.program ? Json() : Json(decision.nodes);
    if (const TreeTrace* search = lastSearchOf(decision)) {
        value = treeValueJson(valueForMax(*search));
        nodes = std::max(decision.nodes, (*search)[TreeTrace::root].visited);
    }
    if (!options.trace)
        decision.traces.clear();
    if (console.json) {
        Json answer{{"value", value},
                    {"move", decision.move.empty() ? Json() : Json(decision.move)},
                    {"nodes", nodes},
                    {"traces", Json::array()}};
        for (const TracePtr& trace : decision.traces)
            answer["traces"].push_back(trace->toJson());
        printJsonLine(answer, console);
        return Success;
    }
    printLine(decision.reason, console);
    for (const TracePtr& trace : decision.traces)
        printTrace(*trace, console.out);
    return Success;
}

ExitStatus runDecide(const DecideOptions& options, Console& console)
{
    if (options.tree.has_value() != options.files.empty())
        throw InputError(Text("Give either files of cases or --tree."));
    if (options.tree)
        return runDecideOnTree(*options.tree, options, console);
    const std::vector<Case> cases = loadCases(options.files, options.seed, console);
    options.rejectSeveralAgents();
    ProgramPool programs;
    for (const Case& subject : cases) {
        // The reason that is printed for a person is made from the trace.
        const bool tracing = options.trace || !console.json;
        Decision decision = decide(subject, subject.observation(), options, tracing, programs);
        if (decision.exchange)
            console.err << decision.exchange->errors;
        if (!options.trace)
            decision.traces.clear();
        if (console.json) {
            Json traces = Json::array();
            for (const TracePtr& trace : decision.traces)
                traces.push_back(trace->toJson());
            Json answer{{"move", decision.move}, {"nodes", decision.nodes}};
            answer["traces"] = std::move(traces);
            if (decision.exchange && !decision.exchange->traceError.empty())
                answer["trace_error"] = decision.exchange->traceError;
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

ExitStatus runCheck(const CheckOptions& options, Console& console)
{
    const std::vector<Case> cases = loadCases(options.files, options.seed, console);
    options.rejectSeveralAgents();
    for (const Case& subject : cases) {
        requireExpectation(subject);
        if (!options.agents.empty())
            subject.timeline.setup().entry->agent(options.agents.front());
    }

    ProgramPool programs;
    std::size_t failed = 0;
    for (const Case& subject : cases) {
        const MoveSource agent = [&](const Observation& observation) {
            const Decision decision =
                decide(subject, observation, options, options.trace, programs);
            requireReadableTraces(decision);
            return decision.move;
        };
        Json verdict{{"case", subject.place.english()}, {"ok", false}};
        std::string fault;
        try {
            Text faults = faultsOf(subject, options.agents.empty() ? nullptr : agent);
            if (faults.isEmpty() && !options.agents.empty()) {
                const GameEntry& entry = *subject.timeline.setup().entry;
                faults = auditFaultsOf(subject, options.agent(entry, options.agents.front()), {});
            }
            fault = faults.english();
        } catch (const AgentFailure& failure) {
            fault = reportOf(failure, options.failures).english();
            verdict["error"] = failure.name();
        }
        verdict.update({{"ok", fault.empty()}, {"fault", fault}});
        failed += fault.empty() ? 0 : 1;
        if (console.json)
            printJsonLine(verdict, console);
        else if (!fault.empty())
            fmt::print(console.out, "{}: {}\n", subject.place.english(), fault);
    }
    if (!console.json)
        fmt::print(console.out, "{} passed, {} failed\n", cases.size() - failed, failed);
    return failed == 0 ? Success : CheckFailed;
}

} // namespace

void addCaseCommands(Commands& commands)
{
    commands.add("moves", "List the legal moves in each case", runMoves);
    commands.add("solve", "Find the exact value and a best move of each case", runSolve);
    commands.add("decide", "Ask an agent for its move in each case", runDecide);
    commands.add("check", "Check each case against the result in its \"expect\" field", runCheck);
}

} // namespace glasstable::cli
