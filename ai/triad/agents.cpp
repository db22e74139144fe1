#include "ai/triad/agents.h"

#include "ai/any_game/random_agent.h"
#include "ai/triad/problem.h"
#include "ai/triad/solver.h"

namespace glasstable::triad {
namespace {

Solution solveView(const AnyView& view, bool everyBestMove, const Job& job)
{
    Rng unused(0); // All eyes leave nothing to guess.
    const State state = TriadRules::sample(view.as<View>(), unused);
    Solver solver(state, job);
    const int value = solver.value();
    Solution solution{static_cast<double>(value), {}};
    for (const Move& move : Problem::moves(state)) {
        if (!move.isDeal() && !solver.reaches(move, value))
            continue;
        solution.moves.push_back(TriadRules::format(move));
        if (!everyBestMove)
            break;
    }
    solution.nodes = solver.nodes();
    return solution;
}

} // namespace

OptionSpec samplesParameter()
{
    return {.name = "samples",
            .title = Text("Guesses"),
            .help = Text("With hidden cards, how many hands to imagine and search."),
            .defaultValue = 4,
            .lowest = 1,
            .highest = 16,
            .needs = {{"open", false}}};
}

GameEntry entry()
{
    return {
        .game = &game(),
        .agents = {randomAgent(), greedyAgent(), minimaxAgent(), alphaBetaAgent(), solverAgent()},
        .levels = {{Text("Easy"), "greedy"},
                   {Text("Normal"), "alphabeta"},
                   {Text("Hard"), "alphabeta:depth=6"}},
        .quickSeats = {std::string(humanSeat), "alphabeta"},
        .hintAgent = "solver",
        .solve = solveView,
        .repeatPaper = repeatPaper,
        .exerciseAgent = "alphabeta",
        .exerciseKind = "tree"};
}

} // namespace glasstable::triad
