#include "ai/trace/candidates/greedy_recorder.h"
#include "ai/triad/agents.h"
#include "ai/triad/problem.h"

namespace glasstable::triad {
namespace {

/// One turn of Triple Triad as a greedy problem: flip the most cards, and ignore the reply.
class FlipProblem {
public:
    using Candidate = Move;
    enum class Rule : std::uint8_t { MostFlips, FirstMove };

    FlipProblem(const Determinizations& sample, const MoveList& moves)
        : m_sample(sample), m_state(sample.states.front()), m_moves(moves)
    {
    }

    const MoveList& candidates() const { return m_moves; }
    static std::array<Rule, 2> rules() { return {Rule::MostFlips, Rule::FirstMove}; }
    bool selects(Rule rule, const Move& move) const
    {
        return rule == Rule::FirstMove || flips(move) > 0;
    }
    bool isFeasible(const Move& move) const { return m_state.board.isEmpty(move.cell); }
    int objective(Rule /*rule*/, const Move& move) const { return flips(move); }

    static std::string notation(const Move& move) { return TriadRules::format(move); }

    CandidatesTrace describe() const
    {
        CandidatesTrace trace;
        trace.heading = {Text("Greedy choice"), positionOf(m_state), m_sample.isSampled};
        trace.situation =
            Text("The bot looks only at this move, and ignores the opponent's reply.");
        trace.feasibility = Text("its cell is empty");
        trace.sets = {Text("Each card on each empty cell")};
        for (const Move& move : m_moves)
            trace.candidates.push_back(
                {nameOf(m_state.config, move), 0, Text("flips %1").arg(flips(move))});
        trace.rules = {
            {Text("flip the most"), Text("moves that flip a card"), Text("the cards flipped")},
            {Text("take the first move"), Text("all moves"), Text("the cards flipped")}};
        return trace;
    }

    int flips(const Move& move) const
    {
        const Seat other = opponent(m_state.toMove);
        return m_state.cardsOf(other) - Problem::after(m_state, move).cardsOf(other);
    }

private:
    const Determinizations& m_sample;
    const State& m_state;
    MoveList m_moves;
};

class GreedyAgent final : public Agent {
public:
    explicit GreedyAgent(bool shuffles) : m_shuffles(shuffles) {}

    Decision decide(const Observation& observation, const Job& job) override
    {
        const View& view = observation.view->as<View>();
        if (view.awaitsRematch())
            return forcedDecision(observation.moves.front());
        // A flip does not depend on the hidden cards, so any determinization will do.
        const Determinizations sample(view, 1, observation.seed);
        const State& state = sample.states.front();
        const MoveList moves =
            m_shuffles
                ? ShuffledProblem({view.config, observation.seat}, observation.seed).moves(state)
                : Problem::moves(state);
        const FlipProblem problem(sample, moves);
        Decision decision = decideGreedily(problem, job);
        if (job.tracing) {
            const Move move = TriadRules::parse(decision.move);
            decision.reason =
                (problem.flips(move) > 0
                     ? Text("Plays %1, because no other move flips more cards right now.")
                     : Text(
                         "Plays %1, the first move that it tried, because no move flips a card."))
                    .arg(TriadRules::describe(view.config, move));
        }
        return decision;
    }

private:
    bool m_shuffles;
};

} // namespace

AgentType greedyAgent()
{
    return {"greedy",
            Text("Greedy"),
            Text("Flips as many cards as it can now, and looks no further."),
            {},
            [](const Options&) { return std::make_unique<GreedyAgent>(false); }};
}

AgentType casualAgent()
{
    return {"casual",
            Text("Casual greedy"),
            Text("Plays like Greedy, but tries the cells in a random order, so its openings vary."),
            {},
            [](const Options&) { return std::make_unique<GreedyAgent>(true); }};
}

} // namespace glasstable::triad
