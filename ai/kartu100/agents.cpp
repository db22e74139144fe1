#include "ai/kartu100/agents.h"

#include "ai/any_game/mcts_agent.h"
#include "ai/any_game/random_agent.h"
#include "ai/kartu100/encoding.h"
#include "ai/kartu100/features.h"
#include "ai/kartu100/strategies.h"
#include "ai/trace/candidates/greedy_recorder.h"
#include "core/kartu100/rules.h"

#include <nlohmann/json.hpp>

namespace glasstable::kartu100 {
namespace {

/// One turn of Kartu 100 as a greedy problem.
class Problem {
public:
    using Candidate = Move;
    using Rule = kartu100::Rule;

    Problem(const View& view, const Strategy& strategy)
        : m_view(view), m_strategy(strategy), m_candidates(view.waysToPlay())
    {
        if (!view.isStuck())
            return;
        MoveList covers;
        KartuRules::legal(view, covers);
        for (const Move& cover : covers)
            m_candidates.append(cover);
    }

    const MoveList& candidates() const { return m_candidates; }
    const std::vector<Rule>& rules() const { return m_strategy.rules; }
    bool selects(const Rule& rule, const Move& move) const { return rule.selects(m_view, move); }
    bool isFeasible(const Move& move) const { return m_view.fits(move); }
    int objective(const Rule& rule, const Move& move) const { return rule.objective(m_view, move); }

    static std::string notation(const Move& move) { return KartuRules::format(move); }

    CandidatesTrace describe() const
    {
        CandidatesTrace trace;
        // The position after a move depends on hidden hands, so a preview of it has to be sampled.
        trace.heading = {Text("Greedy choice"),
                         std::make_shared<const Json>(KartuRules::toJson(m_view)), true,
                         Observers::of(m_view.toMove)};
        trace.situation = situation();
        trace.feasibility = m_view.config.negative ? Text("the total does not pass 100")
                                                   : Text("the total stays from 0 to 100");
        trace.legend = legend();
        trace.sets = {Text("Ordinary cards"), Text("Special cards"), Text("Covers")};
        for (const Move& move : m_candidates)
            trace.candidates.push_back({name(move), setOf(move), effectOf(move), isFeasible(move)});
        // The last rule covers a card.
        for (std::size_t rule = 0; rule < rules().size() - (m_view.config.cover ? 0 : 1); ++rule) {
            trace.rules.push_back(rules()[rule].words);
            if (m_strategy.inPaper)
                trace.rules.back().inPaper = m_strategy.inPaper(rule);
        }
        return trace;
    }

private:
    static MoveName name(const Move& move)
    {
        Text tag;
        if (move.target)
            tag = Text("→ %1").arg(seatName(*move.target));
        else if (move.amount != 0)
            tag = Text("%1").arg(Number::withSign(move.amount));
        return {notation(move), notation(move), KartuRules::describe(move), {move.card}, tag};
    }

    int setOf(const Move& move) const
    {
        if (move.isCover)
            return 2;
        return m_view.config.powerOf(move.card) == Power::Ordinary ? 0 : 1;
    }

    Text effectOf(const Move& move) const
    {
        const int after = m_view.totalAfter(move);
        return (after == m_view.total ? Text("stays at %1") : Text("makes %1")).arg(after);
    }

    /// Explains the effect of each special card in the hand.
    Text legend() const
    {
        std::vector<Text> parts{Text("An ordinary card adds its number.")};
        for (const PlayingCard card : m_view.hands[m_view.toMove]) {
            // In the order of Power.
            const std::array powers{
                Text(),
                Text("%1 makes the total 100."),
                Text("%1 is special, and adds or subtracts the amount shown."),
                Text("%1 reverses the direction of play, and leaves the total alone."),
                Text("%1 adds nothing."),
                Text("%1 chooses who plays next, and leaves the total alone. Choosing anyone but "
                     "the next player, %2, scores 0."),
                Text("%1 leaves the total alone.")};
            const Text& power = powers.at(static_cast<std::size_t>(m_view.config.powerOf(card)));
            if (!power.isEmpty())
                parts.push_back(
                    power.arg(card.name())
                        .arg(seatName(m_view.neighbour(m_view.toMove, m_view.direction))));
        }
        return Text::sentences(parts);
    }

    Text situation() const
    {
        const auto victim =
            &m_strategy == &aggressiveStrategy() ? likelyVictim(m_view) : std::nullopt;
        return Text::sentences(
            {Text("The total is %1.").arg(m_view.total),
             victim ? Text("%1 was the last to cover or lose a card.").arg(seatName(*victim))
                    : Text()});
    }

    const View& m_view;
    const Strategy& m_strategy;
    MoveList m_candidates;
};

/// Says which of the strategy's rules chose the move, and why the first rule did not.
Text reasonFor(const View& view, const Move& move, const CandidatesTrace& trace)
{
    const Text chosen = KartuRules::describe(move);
    if (move.isCover)
        return Text("Chooses %1: none of its cards can be played, so it covers the highest one.")
            .arg(chosen);
    if (trace.firedRule == 0)
        return Text("Chooses %1, because its first choice is always %2.")
            .arg(chosen)
            .arg(trace.rules.front().name);
    const bool isNeutral =
        view.totalAfter(move) == view.total && view.config.powerOf(move.card) != Power::MakeHundred;
    return Text("Chooses %1: it has no %2 that it can play, so it falls back on %3.")
        .arg(chosen)
        .arg(trace.rules.front().selection)
        .arg(isNeutral ? Text("a card that leaves the total alone")
                       : trace.rules[trace.firedRule].name);
}

class GreedyAgent final : public Agent {
public:
    explicit GreedyAgent(const Strategy& strategy) : m_strategy(strategy) {}

    Decision decide(const Observation& observation, const Job& job) override
    {
        const View& view = observation.view->as<View>();
        Decision decision = decideGreedily(Problem(view, m_strategy), job);
        if (job.tracing)
            decision.reason = reasonFor(view, KartuRules::parse(decision.move),
                                        dynamic_cast<const CandidatesTrace&>(*decision.traces[0]));
        return decision;
    }

    /// Decides as if it were this seat's turn.
    Traces analyse(const Observation& observation, const Job& job) override
    {
        View view = observation.view->as<View>();
        view.toMove = observation.seat;
        if (!view.isIn(observation.seat) || view.isOver())
            return {};
        return decideGreedily(Problem(view, m_strategy), job).traces;
    }

private:
    const Strategy& m_strategy;
};

AgentType greedyAgent(std::string name, Text title, Text help, const Strategy& strategy)
{
    return {std::move(name), std::move(title), std::move(help), {}, [&strategy](const Options&) {
                return std::make_unique<GreedyAgent>(strategy);
            }};
}

} // namespace

GameEntry entry()
{
    return {.game = &game(),
            .agents = {randomAgent(),
                       greedyAgent(
                           "defensive", Text("Defensive"),
                           Text("Plays its largest ordinary card, and saves its special cards."),
                           defensiveStrategy()),
                       greedyAgent("aggressive", Text("Aggressive"),
                                   Text("Spends its special cards to push the total to 100."),
                                   aggressiveStrategy()),
                       greedyAgent("saver", Text("Saver"),
                                   Text("Like Defensive, but subtracts only as a last resort."),
                                   saverStrategy()),
                       expectimaxAgent(), mctsAgent<KartuRules>(500), expertAgent()},
            .levels = {{Text("Easy"), "random"},
                       {Text("Normal"), "aggressive"},
                       {Text("Hard"), "defensive"},
                       {Text("Expert"), "expert"}},
            .defaultSeats = {std::string(humanSeat), "defensive", "aggressive"},
            .analysis = {.appraise = appraise, .coach = coach()},
            .courseware = {repeatPaper, "defensive", "candidates"},
            .learning = &learning(),
            .encoding = makeEncoding};
}

} // namespace glasstable::kartu100
