#include "ai/capsa/agents.h"
#include "ai/capsa/capsa_agent.h"
#include "ai/trace/candidates/greedy_recorder.h"
#include "core/capsa/plays.h"

#include <algorithm>
#include <numeric>

namespace glasstable::capsa {
namespace {

/// One turn of the paper's plain bot as a greedy problem.
class PlainProblem {
public:
    struct Candidate {
        /// Kind::None for the pass.
        Combination combination;
        /// A random number when leading. When answering, the number of stronger plays in the hand.
        int score = 0;
    };
    enum class Rule : std::uint8_t { AtRandom, WeakestThatWins, Pass };

    PlainProblem(const View& view, Rng& rng) : m_view(view)
    {
        const std::vector<Combination> combinations =
            combinationsOf(view.hands[view.toMove], view.config);
        m_candidates.reserve(combinations.size() + 1);
        for (const Combination& combination : combinations)
            m_candidates.push_back({combination});
        if (view.task() == Task::Answer) {
            m_rules = {Rule::WeakestThatWins, Rule::Pass};
            countStronger();
            m_candidates.emplace_back();
        } else {
            m_rules = {Rule::AtRandom};
            scoreAtRandom(rng);
        }
    }

    const std::vector<Candidate>& candidates() const { return m_candidates; }
    const std::vector<Rule>& rules() const { return m_rules; }

    bool selects(Rule rule, const Candidate& candidate) const
    {
        const Combination& combination = candidate.combination;
        if (rule != Rule::WeakestThatWins)
            return (rule == Rule::Pass) == (combination.kind == Kind::None);
        return combination.size() == m_view.toBeat.size() || (combination.isBomb() && mayBomb());
    }
    bool isFeasible(const Candidate& candidate) const
    {
        return candidate.combination.kind == Kind::None || m_view.allows(candidate.combination);
    }
    static int objective(Rule /*rule*/, const Candidate& candidate) { return candidate.score; }

    static std::string notation(const Candidate& candidate)
    {
        return CapsaRules::format({candidate.combination.cards});
    }

    CandidatesTrace describe() const
    {
        CandidatesTrace trace;
        trace.heading = headingOf(Text("Greedy choice"), m_view);
        trace.situation = situationOf(m_view);
        trace.feasibility =
            std::array{Text("it contains the lowest card"),
                       Text("it beats the table, or is a pass"), Text("it is a valid combination")}
                .at(static_cast<std::size_t>(m_view.task()));
        trace.sets = {Text("Singles"), Text("Pairs"), Text("Triples"), Text("Five cards"),
                      Text("No cards")};
        for (const Candidate& candidate : m_candidates) {
            const int size = candidate.combination.size();
            trace.candidates.push_back({nameOf(candidate.combination),
                                        size == 0 ? 4 : std::min(size, 4) - 1, effectOf(candidate),
                                        isFeasible(candidate)});
        }
        if (m_view.task() != Task::Answer) {
            trace.rules = {
                {Text("any play, at random"), Text("combinations"), Text("a random number")}};
            return trace;
        }
        trace.rules = {{Text("the weakest play that wins"),
                        mayBomb() ? Text("plays of the right size, and bombs")
                                  : Text("plays of the right size"),
                        Text("how many stronger plays stay in the hand")},
                       {Text("pass"), Text("passes"), Text("nothing")}};
        return trace;
    }

private:
    bool mayBomb() const { return allowsBomb(m_view.toBeat, m_view.config); }

    /// Shuffles the scores, so that every feasible play is equally likely to have the highest.
    void scoreAtRandom(Rng& rng)
    {
        std::vector<int> scores(m_candidates.size());
        std::iota(scores.begin(), scores.end(), 1);
        shuffle(scores, rng);
        for (std::size_t index = 0; index < scores.size(); ++index)
            m_candidates[index].score = scores[index];
    }

    void countStronger()
    {
        int stronger = 0;
        for (std::size_t left = m_candidates.size(); left > 0; --left) {
            if (selects(Rule::WeakestThatWins, m_candidates[left - 1]))
                m_candidates[left - 1].score = stronger++;
        }
    }

    Text effectOf(const Candidate& candidate) const
    {
        if (candidate.combination.kind == Kind::None || m_view.task() == Task::Lead)
            return Text("is allowed");
        if (m_view.task() == Task::Answer)
            return isFeasible(candidate) ? Text("wins") : Text("is too weak");
        return (isFeasible(candidate) ? Text("holds %1") : Text("lacks %1"))
            .arg(firstOf(m_view.hands[m_view.toMove]).name());
    }

    const View& m_view;
    std::vector<Candidate> m_candidates;
    std::vector<Rule> m_rules;
};

class PlainAgent final : public CapsaAgent {
protected:
    Decision choose(const View& view, Rng& rng, const Job& job) const override
    {
        Decision decision = decideGreedily(PlainProblem(view, rng), job);
        if (!job.tracing)
            return decision;
        const Move move = CapsaRules::parse(decision.move);
        if (move == Move::pass())
            decision.reason = Text("Passes, because it has no play that beats the table.");
        else
            decision.reason =
                (view.task() == Task::Answer
                     ? Text("Chooses %1, because that is its weakest play that beats the table.")
                     : Text("Chooses %1 at random, as it always does when it leads."))
                    .arg(phraseOf(classify(move.cards, view.config)));
        return decision;
    }
};

} // namespace

AgentType plainAgent()
{
    return {"plain",
            Text("Plain"),
            Text("Leads at random, and answers with the weakest play that wins."),
            {},
            [](const Options&) { return std::make_unique<PlainAgent>(); }};
}

} // namespace glasstable::capsa
