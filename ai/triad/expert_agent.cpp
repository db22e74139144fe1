#include "ai/any_game/expert.h"
#include "ai/trace/table/table_trace.h"
#include "ai/triad/agents.h"
#include "ai/triad/problem.h"
#include "ai/triad/solver.h"
#include "core/base/in_parallel.h"

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

namespace glasstable::triad {

namespace {

struct SolvedMove {
    Move move;
    int value = 0;
    /// How many replies the opponent has, and how many of them let the mover do better than
    /// `value`.
    int replies = 0;
    int mistakes = 0;
    /// The move, followed by perfect play. It is found only for a trace.
    std::vector<Move> line = {};

    double shareOfMistakes() const
    {
        return replies == 0 ? 0 : static_cast<double>(mistakes) / replies;
    }
};

/// Solves the moves of one card. Each card has its own solver, so threads share nothing.
class CardSolver {
public:
    CardSolver(const State& state, const Card& card, const Job& job)
        : m_state(state), m_solver(state, job)
    {
        for (const Move& move : m_solver.promisingMoves()) {
            if (move.card == card)
                m_moves.push_back({move});
        }
    }

    void valueMoves()
    {
        for (SolvedMove& each : m_moves)
            each.value = m_solver.valueAfter(each.move);
    }

    /// Counts the opponent's mistakes after each move that achieves `value`, until the budget runs
    /// out.
    void countMistakes(int value, std::uint64_t budget)
    {
        for (SolvedMove& each : m_moves) {
            const State next = Problem::after(m_state, each.move);
            if (each.value < value || next.board.isFull() || nodes() > budget)
                continue;
            for (const Move& reply : Problem::moves(next)) {
                ++each.replies;
                each.mistakes += m_solver.reaches(each.move, reply, value + 2) ? 1 : 0;
            }
        }
    }

    void findLines()
    {
        for (SolvedMove& each : m_moves)
            each.line = m_solver.lineFrom(each.move, each.value);
    }

    const std::vector<SolvedMove>& moves() const { return m_moves; }
    std::uint64_t nodes() const { return m_solver.nodes(); }

private:
    const State& m_state;
    Solver m_solver;
    std::vector<SolvedMove> m_moves;
};

std::shared_ptr<TableTrace> tabulate(const State& state, const std::vector<SolvedMove>& moves)
{
    auto table = std::make_shared<TableTrace>();
    table->heading = {Text("Exact values"), positionOf(state)};
    table->scoreTitle = Text("Final lead");
    table->explanation =
        Text("Each move is followed by perfect play to the end of the game. Its score is how many "
             "more cards the player then has than the opponent.");
    table->tieBreak = Text("Among equally good moves, the expert picks the one after which most "
                           "replies are mistakes.");
    for (const SolvedMove& each : moves) {
        const Text traps = Text("%1; %2 of %3 replies are bad");
        table->rows.push_back(
            {nameOf(state.config, each.move), Number::withSign(each.value),
             each.replies == 0
                 ? endingOf(each.value)
                 : traps.arg(endingOf(each.value)).arg(each.mistakes).arg(each.replies),
             namedLine(state, each.line)});
    }
    return table;
}

std::uint64_t budgetOf(const View& view, std::uint64_t effort)
{
    return effort * (view.config.same || view.config.plus ? 700 : 2200);
}

/// The playout model that expert.h describes, for hidden hands. Each playout solves the game
/// exactly. The observation must outlive the model.
class PlayoutModel {
public:
    using GameRules = TriadRules;

    PlayoutModel(const Observation& observation, const Job& job)
        : m_view(observation.view->as<View>()), m_seed(observation.seed), m_quiet{.stop = job.stop}
    {
    }

    EliminationSettings settings(int effort) const
    {
        return {.budget = budgetOf(m_view, effort), .minRoundSize = 2};
    }
    State determinize(Rng& rng) const { return TriadRules::sample(m_view, rng); }

    std::vector<Move> candidates() const
    {
        Rng rng(m_seed);
        const MoveList ranked = Solver(determinize(rng), m_quiet).promisingMoves();
        return {ranked.begin(), ranked.end()};
    }

    PlayCandidates playoutsOf(const std::vector<Move>& moves) const
    {
        return [this, moves](Rng& rng, const std::vector<int>& survivors) {
            // Dealing and making the solver's tables take about as long as this many nodes.
            constexpr int costOfSetUp = 100;
            Solver solver(determinize(rng), m_quiet);
            std::vector<Playout> playouts = playEach(survivors, [&](int move) {
                const bool avoidsLoss = solver.reaches(moves[move], 0);
                const bool wins = avoidsLoss && solver.reaches(moves[move], 2);
                return Playout{(int{avoidsLoss} + int{wins}) * Playout::win / 2};
            });
            playouts.front().cost = static_cast<int>(solver.nodes()) + costOfSetUp;
            return playouts;
        };
    }

    static Text method()
    {
        return Text(
            "Each playout samples the hidden hand at random, and then both sides play perfectly.");
    }

private:
    const View& m_view;
    Seed m_seed;
    /// Reports no progress, because the elimination reports the solvers' nodes itself.
    Job m_quiet;
};

class ExpertAgent final : public Agent {
public:
    explicit ExpertAgent(int effort) : m_effort(effort) {}

    Decision decide(const Observation& observation, const Job& job) override
    {
        const View& view = observation.view->as<View>();
        if (view.awaitsRematch())
            return forcedDecision(observation.moves.front());
        const Determinizations samples(view, 1, observation.seed);
        if (samples.isSampled)
            return decideByPlayouts(PlayoutModel(observation, job), observation, m_effort, job);
        return setTraps(samples.states.front(), budgetOf(view, m_effort), job);
    }

private:
    /// Always plays an optimal move, whatever the budget. The rest of the budget is used to find
    /// the optimal move after which most replies are mistakes.
    static Decision setTraps(const State& state, std::uint64_t budget, const Job& job)
    {
        std::deque<CardSolver> solvers;
        std::set<Card> cards;
        for (const Held<Card>& held : state.hands[state.toMove]) {
            if (cards.insert(held.card).second)
                solvers.emplace_back(state, held.card, job);
        }
        const auto count = static_cast<int>(solvers.size());
        inParallel(count, job.threads, [&](int card) { solvers[card].valueMoves(); });
        int value = -cardCount;
        for (const CardSolver& cardSolver : solvers)
            value =
                std::max(value, std::ranges::max(cardSolver.moves(), {}, &SolvedMove::value).value);
        inParallel(count, job.threads,
                   [&](int card) { solvers[card].countMistakes(value, budget / count); });

        std::uint64_t nodes = 0;
        for (const CardSolver& cardSolver : solvers)
            nodes += cardSolver.nodes();
        // The lines only explain the values, so the work of finding them is not counted.
        if (job.tracing)
            inParallel(count, job.threads, [&](int card) { solvers[card].findLines(); });

        std::vector<SolvedMove> moves;
        for (const CardSolver& cardSolver : solvers)
            moves.insert(moves.end(), cardSolver.moves().begin(), cardSolver.moves().end());
        std::ranges::stable_sort(moves, std::greater(), [](const SolvedMove& each) {
            return std::pair(each.value, each.shareOfMistakes());
        });

        const SolvedMove& best = moves.front();
        Decision decision{TriadRules::format(best.move),
                          Text("Plays %1: with perfect play, %2.")
                              .arg(TriadRules::describe(state.config, best.move))
                              .arg(endingOf(best.value)),
                          nodes};
        if (job.tracing)
            decision.traces = {tabulate(state, moves)};
        return decision;
    }

    int m_effort;
};

} // namespace

Appraisal appraise(const Observation& observation, const MovePair& moves, int effort,
                   const Job& job)
{
    const Determinizations samples(observation.view->as<View>(), 1, observation.seed);
    if (samples.isSampled)
        return appraiseByPlayouts(PlayoutModel(observation, job), observation, moves, effort, job);
    Solver solver(samples.states.front(), job);
    const int best = solver.valueAfter(TriadRules::parse(moves.best));
    const int played = solver.valueAfter(TriadRules::parse(moves.played));
    const auto chanceOf = [](int value) { return (int{value >= 0} + int{value > 0}) / 2.0; };
    return {chanceOf(best), chanceOf(best) - chanceOf(played), 0,
            played == best ? Text()
                           : Text("With perfect play, the game now ends in %1, instead of %2.")
                                 .arg(endingOf(played))
                                 .arg(endingOf(best)),
            Appraisal::Measure::ForcedResult};
}

AgentType expertAgent()
{
    return expertAgentOf<ExpertAgent>(Text("Plays perfectly with open hands. Among the best moves, "
                                           "it picks the one that is hardest to answer."));
}

} // namespace glasstable::triad
