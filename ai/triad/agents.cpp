#include "ai/triad/agents.h"

#include "ai/any_game/mcts_agent.h"
#include "ai/any_game/random_agent.h"
#include "ai/triad/encoding.h"
#include "ai/triad/solver.h"
#include "core/triad/rules.h"

namespace glasstable::triad {
namespace {

Solution solveView(const AnyView& view, bool everyBestMove, const Job& job)
{
    Rng unused(0); // A view for all observers hides nothing, so nothing is drawn.
    const State state = TriadRules::sample(view.as<View>(), unused);
    Solver solver(state, job);
    const int value = solver.value();
    Solution solution{static_cast<double>(value), {}};
    if (state.awaitsRematch())
        solution.moves = {std::string(dealMove)};
    for (const Move& move : solver.promisingMoves()) {
        if ((everyBestMove || solution.moves.empty()) && solver.reaches(move, value))
            solution.moves.push_back(TriadRules::format(move));
    }
    solution.nodes = 1 + solver.nodes();
    return solution;
}

MoveValues valueMoves(const AnyView& view, const Job& job)
{
    Rng unused(0);
    Solver solver(TriadRules::sample(view.as<View>(), unused), job);
    MoveValues values;
    for (const Move& move : solver.promisingMoves())
        values[TriadRules::format(move)] = solver.valueAfter(move);
    return values;
}

} // namespace

OptionSpec samplesParameter()
{
    return {
        .name = "samples",
        .title = Text("Samples"),
        .help = Text(
            "How many sampled deals (determinizations) to search when the other hand is hidden."),
        .defaultValue = 4,
        .lowest = 1,
        .highest = 16,
        .needs = {{"open", false}}};
}

GameEntry entry()
{
    return {.game = &game(),
            .agents = {randomAgent(), greedyAgent(), minimaxAgent(), alphaBetaAgent(),
                       solverAgent(), mctsAgent<TriadRules>(3000), expertAgent(), casualAgent()},
            .levels = {{Text("Easy"), "casual"},
                       {Text("Normal"), "alphabeta:order=random"},
                       {Text("Hard"), "alphabeta:depth=6,order=random"},
                       {Text("Expert"), "expert"}},
            .defaultSeats = {std::string(humanSeat), "alphabeta:order=random"},
            .analysis = {solveView, valueMoves, appraise, coach()},
            .courseware = {repeatPaper, "alphabeta", "tree"},
            .encoding = makeEncoding};
}

} // namespace glasstable::triad
