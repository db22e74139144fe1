#include "ai/teaching/exercises/kinds.h"
#include "ai/trace/candidates/candidates_narrator.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

namespace glasstable {
namespace {

constexpr int maxCandidates = 16;

Json greedyFromTrace(const Trace& trace, const Setup& setup)
{
    return {{"game", setup.entry->info().id},
            {"agent", setup.entry->courseware.exerciseAgent},
            {"players", setup.seatCount()},
            {"rules", setup.rules.toJson()},
            {"position", *trace.heading.position}};
}

/// A position makes a good exercise if it has five or six candidates, two or three of them are
/// infeasible, and the first rule does not decide.
bool makesGoodExercise(const CandidatesTrace& trace)
{
    const auto refused =
        std::ranges::count(trace.candidates, false, &CandidatesTrace::Candidate::isFeasible);
    return trace.candidates.size() >= 5 && trace.candidates.size() <= 6 && refused >= 2
           && refused <= 3 && trace.firedRule > 0;
}

Json generateGreedy(const Catalog& catalog, Seed seed)
{
    for (Rng rng(seed);;) {
        const Timeline game = playLongRandomGame(gameWithTraceKind(catalog, "candidates"),
                                                 Seed{rng.next()} << 32U, 30);
        for (const NodeId node : game.pathTo(game.current())) {
            const TracePtr trace = exerciseTrace(game, node);
            if (trace && makesGoodExercise(dynamic_cast<const CandidatesTrace&>(*trace)))
                return greedyFromTrace(*trace, game.setup());
        }
    }
}

std::shared_ptr<const CandidatesTrace> rerunGreedyAgent(const JsonField& problem,
                                                        const Catalog& catalog)
{
    problem.allowOnly({"game", "agent", "players", "rules", "position"});
    const GameEntry& entry =
        *problem["game"].parseWith([&](const std::string& id) { return &catalog.find(id); });
    Setup setup = Setup::parse(entry, {}, {}, 0);
    setup.setSeatCount(static_cast<int>(
        problem["players"].toInteger(entry.info().minSeats, entry.info().maxSeats)));
    setup.rules.read(problem["rules"]);
    setup.position = std::make_shared<const Json>(problem["position"].json());
    const Timeline game(setup);
    const auto seat = game.state().actor();
    if (!seat || entry.courseware.exerciseKind != "candidates")
        problem.refuse(Text("A greedy exercise cannot be made from this position."));
    const auto traceOf = [&](const std::string& spec) {
        const AgentSpec agent = entry.agent(spec);
        const Traces traces =
            agent.create()
                ->decide(game.observation(Timeline::root, *seat), {.tracing = true})
                .traces;
        const auto found =
            std::ranges::find(traces, std::string_view(CandidatesTrace::kindName), &Trace::kind);
        auto trace = std::dynamic_pointer_cast<const CandidatesTrace>(
            found == traces.end() ? nullptr : *found);
        if (!trace)
            throw InputError(
                Text("The agent \"%1\" does not use a greedy algorithm in this position.")
                    .arg(excerpt(spec)));
        return trace;
    };
    return problem["agent"].parseWith([&](const std::string& spec) {
        // The file may name any agent. Try it first without its parameters, when it is quick and
        // cannot start a program, so that an agent that is not greedy is refused safely.
        if (const std::size_t colon = spec.find(':'); colon != std::string::npos)
            traceOf(spec.substr(0, colon));
        return traceOf(spec);
    });
}

Exercise buildGreedy(const JsonField& problem, const Catalog& catalog)
{
    const auto run = rerunGreedyAgent(problem, catalog);
    const CandidatesTrace& trace = *run;
    if (std::ssize(trace.candidates) > maxCandidates)
        problem.refuse(Text("This position has %1 candidates, but an exercise can have at most %2. "
                            "Try another position.")
                           .arg(trace.candidates.size())
                           .arg(maxCandidates));
    const CandidatesNarrator narrator(trace);
    Exercise exercise;
    exercise.statement =
        Text::lines({Text::sentences({trace.situation,
                                      Text("A candidate is feasible if %1.").arg(trace.feasibility),
                                      Text("Use the first rule that selects any feasible "
                                           "candidate, and play its top-scoring one."),
                                      Text("A tie goes to the earlier candidate.")}),
                     narrator.rules(), trace.legend});

    Sheet candidates{Text("Write ✓ if feasible, or x if not"),
                     {Text("Candidate"), Text("Move"), Text("Feasible?")}};
    const auto letter = [](std::size_t index) {
        return std::string(1, static_cast<char>('A' + index));
    };
    for (const CandidatesTrace::Candidate& each : trace.candidates) {
        const std::string name = letter(candidates.rows.size());
        candidates.rows.push_back(
            {{Text::plain(name)},
             {.move = each.move},
             exercise.ask({name,
                           Text("the feasibility of %1").arg(each.move.phrase),
                           static_cast<int>(candidates.rows.size()) + 1,
                           Blank::Type::Word,
                           each.isFeasible ? yesMark : noMark,
                           Text("This move %1.").arg(each.effect),
                           {yesMark, noMark}})});
    }
    const auto step = static_cast<int>(trace.candidates.size()) + 1;
    const Text why = narrator.step(narrator.steps().back());
    const Sheet choice{Text("The choice"),
                       {},
                       {{{Text("Number of the rule used")},
                         exercise.ask({"rule", Text("the rule used"), step, Blank::Type::Number,
                                       std::to_string(trace.firedRule + 1), why})},
                        {{Text("Letter of the move played")},
                         exercise.ask({"move", Text("the candidate played"), step + 1,
                                       Blank::Type::Word, letter(trace.chosen), why})}}};
    exercise.sheets = {candidates, choice};
    return exercise;
}

} // namespace

ExerciseKind greedyKind()
{
    return {"greedy",     Text("Greedy choice"), Text("Work out which card a greedy bot plays."),
            "candidates", generateGreedy,        greedyFromTrace,
            buildGreedy};
}

} // namespace glasstable
