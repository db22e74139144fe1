#include "ai/trace/table/table_trace.h"
#include "ai/triad/agents.h"
#include "ai/triad/problem.h"
#include "ai/triad/solver.h"

namespace glasstable::triad {
namespace {

/// Solves every move. With hidden cards, it takes the mean over a few determinizations.
class SolverAgent final : public Agent {
public:
    explicit SolverAgent(const Options& parameters) : m_samples(parameters.number("samples")) {}

    Decision decide(const Observation& observation, const Job& job) override
    {
        const View& view = observation.view->as<View>();
        if (view.awaitsRematch())
            return forcedDecision(observation.moves.front());

        const Determinizations samples(view, m_samples, observation.seed);
        const MoveList moves = Problem::moves(samples.states.front());
        std::vector<int> totals(moves.size());
        std::vector<LineOfPlay> lines(moves.size());
        Decision decision;
        for (const State& state : samples.states) {
            Solver solver(state, job);
            for (std::size_t index = 0; index < moves.size(); ++index)
                totals[index] += solver.valueAfter(moves[index]);
            decision.nodes += solver.nodes();
            for (std::size_t index = 0; job.tracing && !samples.isSampled && index < moves.size();
                 ++index)
                lines[index] = namedLine(state, solver.lineFrom(moves[index], totals[index]));
        }

        const auto table = std::make_shared<TableTrace>(tabulate(moves, totals, lines, samples));
        const TableTrace::Row& best = table->rows.front();
        decision.move = best.move.notation;
        decision.reason =
            samples.isSampled
                ? Text("Plays %1, which did best on average over %2 guesses at the hidden cards.")
                      .arg(best.move.phrase)
                      .arg(samples.states.size())
                : Text("Plays %1: with perfect play, %2.").arg(best.move.phrase).arg(best.remark);
        if (job.tracing)
            decision.traces = {table};
        return decision;
    }

private:
    static TableTrace tabulate(const MoveList& moves, const std::vector<int>& totals,
                               const std::vector<LineOfPlay>& lines,
                               const Determinizations& samples)
    {
        TableTrace table;
        table.heading = {samples.isSampled ? Text("Mean values") : Text("Exact values"),
                         positionOf(samples.states[0]), samples.isSampled};
        table.scoreTitle = samples.isSampled ? Text("Mean lead") : Text("Final lead");
        table.explanation =
            samples.isSampled
                ? Text("Each move is followed by perfect play in a few sampled deals. Its score is "
                       "the mean lead in cards at the end.")
                : Text("Each move is followed by perfect play to the end of the game. Its score is "
                       "how many more cards the player then has than the opponent.");
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const double mean = totals[index] / static_cast<double>(samples.states.size());
            table.rows.push_back({nameOf(samples.states[0].config, moves[index]),
                                  Number::withSign(mean, samples.isSampled ? 2 : 0),
                                  samples.isSampled ? Text() : endingOf(totals[index]),
                                  lines[index]});
        }
        table.rank();
        return table;
    }

    int m_samples;
};

} // namespace

Text endingOf(int value)
{
    const int mine = handSize + value / 2;
    const int theirs = handSize - value / 2;
    if (value == 0)
        return Text("a draw");
    return (value > 0 ? Text("a win, %1 to %2") : Text("a loss, %1 to %2")).arg(mine).arg(theirs);
}

LineOfPlay namedLine(const State& state, const std::vector<Move>& moves)
{
    LineOfPlay line;
    for (const Move& move : moves)
        line.push_back(
            {line.empty() ? state.toMove : opponent(line.back().seat), nameOf(state.config, move)});
    return line;
}

AgentType solverAgent()
{
    return {
        "solver",
        Text("Solver"),
        Text("Searches every move to the end of the game. With open hands, it plays perfectly."),
        {samplesParameter()},
        [](const Options& options) { return std::make_unique<SolverAgent>(options); }};
}

} // namespace glasstable::triad
