#include "ai/any_game/expert.h"
#include "ai/bang/agents.h"
#include "ai/bang/quick_table.h"
#include "core/bang/rules.h"

#include <algorithm>
#include <tuple>

namespace glasstable::bang {

namespace {

constexpr std::uint64_t movesPerMillisecond = 900;
constexpr double priorEdge = 0.01;

/// Whether the Bayes bot's move is so obviously right that no playout is needed.
bool isObvious(const View& view, const Move& baseline)
{
    const Task task = view.prompt().task;
    if (task != Task::Play)
        return task != Task::Discard && task != Task::Store && task != Task::Draw
               && task != Task::Return;
    constexpr std::array alwaysGood{Kind::Stagecoach, Kind::WellsFargo, Kind::Barrel, Kind::Mustang,
                                    Kind::Scope};
    return baseline.verb == Verb::Play && std::ranges::count(alwaysGood, baseline.card.kind()) > 0;
}

/// Whether a move may hurt the Sheriff although the player's role needs him alive. The expert never
/// makes such a move, whatever the playouts say.
bool endangersSheriff(const View& view, const Move& move)
{
    const Role role = view.seats[view.prompt().seat].role;
    if (role == Role::Outlaw || (role == Role::Renegade && view.playersIn() == 2))
        return false;
    const bool hitsAll =
        move.verb == Verb::Play && role != Role::Sheriff
        && (move.card.kind() == Kind::Gatling || move.card.kind() == Kind::Indians);
    return hitsAll || move.target == view.sheriff()
           || (move.verb == Verb::Play && move.card.kind() == Kind::Dynamite);
}

/// The baseline, then the other legal moves. Cards of one kind count as one candidate.
std::vector<Move> candidatesOf(const View& view, const Move& baseline)
{
    const auto kindOfMove = [](const Move& move) {
        return std::tuple(move.verb, move.card.isKnown() ? move.card.kind() : Kind::Bang,
                          move.target, move.tableCard);
    };
    MoveList legal;
    BangRules::legal(view, legal);
    std::vector<Move> moves{baseline};
    for (const Move& move : legal) {
        if (!endangersSheriff(view, move)
            && std::ranges::count(moves, kindOfMove(move), kindOfMove) == 0)
            moves.push_back(move);
    }
    return moves;
}

/// The playout model that expert.h describes. The view must outlive it.
class PlayoutModel {
public:
    using GameRules = BangRules;

    PlayoutModel(const Observation& observation, const Evidence& evidence,
                 std::vector<Move> candidates = {})
        : m_view(observation.view->as<View>()), m_table(evidence, observation.seat),
          m_candidates(std::move(candidates))
    {
    }

    static EliminationSettings settings(int effort)
    {
        return {effort * movesPerMillisecond, priorEdge};
    }
    const std::vector<Move>& candidates() const { return m_candidates; }
    State determinize(Rng& rng) const { return m_table.sample(m_view, rng); }

    PlayCandidates playoutsOf(const std::vector<Move>& moves, LineOfPlay* line = nullptr) const
    {
        return [this, moves, line](Rng& rng, const std::vector<int>& survivors) {
            const State state = determinize(rng);
            const Seed luck = rng.next();
            return playEach(survivors, [&](int move) {
                return m_table.playOut(state, moves[move], luck, line);
            });
        };
    }

    static Text method()
    {
        return Text("Each sampled deal draws the hidden roles from the expert's beliefs. Bayes "
                    "bots play one round, and then each side's chance of winning is estimated from "
                    "its lives and cards.");
    }

private:
    const View& m_view;
    QuickTable m_table;
    std::vector<Move> m_candidates;
};

/// Plays the Bayes bot's move, unless the playouts show that another move is better.
class ExpertAgent final : public Agent {
public:
    explicit ExpertAgent(int effort) : m_effort(effort) {}

    Decision decide(const Observation& observation, const Job& job) override
    {
        const View& view = observation.view->as<View>();
        Decision baseline = m_bayes->decide(observation, job);
        const std::vector<Move> moves = candidatesOf(view, BangRules::parse(baseline.move));
        if (moves.size() == 1 || isObvious(view, moves.front()))
            return baseline;

        const PlayoutModel model(observation, m_inference.catchUp(observation, job).evidence,
                                 moves);
        Decision decision = decideByPlayouts(model, observation, m_effort, job);
        if (job.tracing)
            decision.traces.insert(decision.traces.begin(), baseline.traces.front());
        return decision;
    }

    Traces analyse(const Observation& observation, const Job& job) override
    {
        return observation.moves.empty() ? m_bayes->analyse(observation, job)
                                         : decide(observation, job).traces;
    }

private:
    int m_effort;
    std::unique_ptr<Agent> m_bayes = makeBayesAgent();
    Inference m_inference{{Method::Kind::Bayes}};
};

/// Names the plainest way in which the expert's move differs from a worse one.
Text differenceBetween(const Move& best, const Move& played, const Beliefs& beliefs)
{
    const auto likeliestRole = [&beliefs](const Move& move) {
        if (move.target == nobody)
            return Text();
        const auto& chances = beliefs[move.target];
        const auto role = std::ranges::max_element(chances) - chances.begin();
        return (chances[role] > 0.995 ? Text("%1's role was known to be %2.")
                                      : Text("%1's most likely role was %2 (%3)."))
            .arg(seatName(move.target))
            .arg(infoOf(static_cast<Role>(role)).title)
            .arg(Number::percent(chances[role]));
    };
    if (played.verb == Verb::End && best.verb == Verb::Play)
        return Text::sentences(
            {Text("Ending the turn left %1 unplayed.").arg(best.card.name()), likeliestRole(best)});
    if (played.verb == Verb::Pay && best.verb == Verb::Play)
        return Text("Paying with %1 discards that card without using it.").arg(played.card.name());
    if (played.verb == Verb::Pass)
        return Text("Giving no answer cost a life that could have been defended.");
    if (played.verb == Verb::Discard && best.verb == Verb::Discard)
        return Text("Discarding %1 keeps %2 in the hand.")
            .arg(best.card.name())
            .arg(played.card.name());
    if (best.target != played.target)
        return Text::sentences({likeliestRole(played), likeliestRole(best)});
    return {};
}

} // namespace

Appraisal appraise(const Observation& observation, const MovePair& moves, int effort,
                   const Job& job)
{
    Inference inference({Method::Kind::Bayes});
    const Moment& now = inference.catchUp(observation, job);
    const PlayoutModel model(observation, now.evidence);
    Appraisal appraisal = appraiseByPlayouts(model, observation, moves, effort, job);
    if (appraisal.loss > appraisal.margin)
        appraisal.remark =
            differenceBetween(BangRules::parse(moves.best), BangRules::parse(moves.played),
                              beliefsOf(now.population));
    return appraisal;
}

AgentType expertAgent()
{
    return expertAgentOf<ExpertAgent>(Text("Computes the probability of each hidden role, and "
                                           "tests its moves by playing out one round many times."));
}

} // namespace glasstable::bang
