#include "ai/bang/agents.h"

#include "ai/any_game/genetic_parameters.h"
#include "ai/any_game/mcts_agent.h"
#include "ai/any_game/random_agent.h"
#include "ai/bang/bayes_report.h"
#include "ai/bang/encoding.h"
#include "ai/bang/play_problem.h"
#include "ai/bang/role_report.h"
#include "ai/trace/candidates/greedy_recorder.h"
#include "core/bang/rules.h"

namespace glasstable::bang {
namespace {

constexpr std::array methodNames{"blind", "bayes", "genetic"};

Method methodFrom(Method::Kind kind, const Options& parameters)
{
    if (kind != Method::Kind::Genetic)
        return {kind};
    return {kind, geneticSettings(parameters), parameters.isOn("duplicates")};
}

/// Returns the beliefs, and the latest run of the genetic algorithm that bred a generation.
Traces withLatestRun(const std::shared_ptr<BeliefsTrace>& beliefs)
{
    TracePtr latest;
    for (const BeliefsTrace::Moment& moment : beliefs->moments) {
        if (moment.evolution && (!latest || moment.evolution->settings.generations > 0))
            latest = moment.evolution;
    }
    return latest ? Traces{beliefs, latest} : Traces{beliefs};
}

/// Says why the rule with this purpose chose a move, which is the argument %1.
Text reasonFor(Purpose purpose)
{
    return std::array{
        Text("Chooses %1, because it always draws more cards before it does anything else."),
        Text("Chooses %1, because it puts useful blue cards into play before it attacks."),
        Text("Chooses %1, to hinder a likely enemy or to help a likely friend."),
        Text("Chooses %1, because it expects the attack to hurt its enemies most."),
        Text("Chooses %1, because it has no attack to make and the healing is not wasted."),
        Text("Ends its turn, because it has no card left that is worth playing."),
        Text("Chooses %1, because the check is free and may save it a card."),
        Text("Chooses %1, the card that it can best spare, to avoid losing a life."),
        Text("Gives no answer, because it has no card that it is willing to use here."),
        Text("Chooses %1, because that is the most useful choice on offer."),
        Text("Chooses %1, because it needs that card least.")}
        .at(static_cast<std::size_t>(purpose));
}

/// Says what the bot believed about the player at whom it aimed a move.
Text reasonForTarget(const Move& move, const BeliefsTrace& beliefs)
{
    const BeliefsTrace::Moment& now = beliefs.moments.back();
    const int role = now.likeliest(move.target);
    return (now.isKnown[move.target]
                ? Text("Chooses %1, because it knows that %2's role is %3.")
                : Text("Chooses %1, because it thinks that %2's most likely role is %3 (%4)."))
        .arg(BangRules::describe(move))
        .arg(seatName(move.target))
        .arg(beliefs.roles[role].name)
        .arg(Number::percent(now.beliefs[move.target][role]));
}

/// Guesses the roles, ranks its targets by them, and plays its cards greedily.
class RoleAgent final : public Agent {
public:
    RoleAgent(const Method& method, int bluffRounds)
        : m_method(method), m_bluffRounds(bluffRounds), m_inference(method)
    {
    }

    Decision decide(const Observation& observation, const Job& job) override
    {
        if (!job.tracing)
            return play(observation, m_inference.catchUp(observation, job), job);
        const std::vector<Moment> moments = m_inference.replay(observation, job);
        Decision decision = play(observation, moments.back(), job);
        const auto beliefs = reportOn(moments, observation.seat, m_method, m_bluffRounds);
        const Move move = BangRules::parse(decision.move);
        if (move.target != nobody && move.target != observation.seat)
            decision.reason = reasonForTarget(move, *beliefs);
        const Traces roles = withLatestRun(beliefs);
        decision.traces.insert(decision.traces.begin(), roles.begin(), roles.end());
        addBayesTrace(moments, decision.traces);
        return decision;
    }

    Traces analyse(const Observation& observation, const Job& job) override
    {
        if (!observation.moves.empty())
            return decide(observation, job).traces;
        const std::vector<Moment> moments = m_inference.replay(observation, job);
        Traces traces = withLatestRun(reportOn(moments, observation.seat, m_method, m_bluffRounds));
        addBayesTrace(moments, traces);
        return traces;
    }

private:
    void addBayesTrace(const std::vector<Moment>& moments, Traces& traces) const
    {
        if (m_method.kind != Method::Kind::Blind)
            traces.push_back(reportOnEvidence(moments, m_method));
    }

    Decision play(const Observation& observation, const Moment& now, const Job& job) const
    {
        const View& view = observation.view->as<View>();
        const Beliefs beliefs = beliefsOf(now.population);
        const Stance stance = stanceOf(observation.seat, now.evidence, view.round, m_bluffRounds);
        const Tactics tactics(view, stance, beliefs,
                              hostilitiesOf(observation.seat, stance, now.evidence, beliefs));
        Decision decision = decideGreedily(PlayProblem(view, tactics), job);
        if (job.tracing) {
            const Move move = BangRules::parse(decision.move);
            decision.reason = reasonFor(tactics.purposeOf(move)).arg(BangRules::describe(move));
        }
        decision.nodes += m_inference.evaluations();
        return decision;
    }

    Method m_method;
    int m_bluffRounds;
    Inference m_inference;
};

AgentType roleAgent(Method::Kind kind, Text title, Text help,
                    std::vector<OptionSpec> parameters = {})
{
    parameters.push_back({"bluff", Text("Bluff rounds"),
                          Text("For how many rounds the bot hides that it is an Outlaw by not "
                               "attacking the Sheriff."),
                          0, 0, 20});
    return {methodNames.at(static_cast<std::size_t>(kind)), std::move(title), std::move(help),
            std::move(parameters), [kind](const Options& options) {
                return std::make_unique<RoleAgent>(methodFrom(kind, options),
                                                   options.number("bluff"));
            }};
}

std::vector<OptionSpec> evolutionParameters()
{
    std::vector<OptionSpec> parameters =
        geneticParameters({.generations = 2, .elites = 3, .selection = Selection::Tournament});
    parameters.push_back({"duplicates", Text("Keep copies"),
                          Text("Keeps duplicate chromosomes instead of mutating them, so the "
                               "population loses diversity."),
                          false});
    return parameters;
}

} // namespace

std::unique_ptr<Agent> makeBayesAgent()
{
    return std::make_unique<RoleAgent>(Method{Method::Kind::Bayes}, 0);
}

Method methodOf(const AgentSpec& agent)
{
    const std::size_t kind = indexOfName(methodNames, std::identity(), agent.type->name,
                                         Text("The agent \"%1\" does not guess roles."));
    return methodFrom(static_cast<Method::Kind>(kind), agent.parameters);
}

GameEntry entry()
{
    using enum Method::Kind;
    std::vector<std::string> defaultSeats(maxSeats, "genetic");
    defaultSeats.front() = humanSeat;
    return {.game = &game(),
            .agents = {randomAgent(),
                       roleAgent(Blind, Text("Blind"),
                                 Text("Plays its cards sensibly, but does not use the other "
                                      "players' actions to guess their roles.")),
                       roleAgent(Bayes, Text("Bayes"),
                                 Text("Uses Bayes' rule to find the probability of every possible "
                                      "assignment of the hidden roles.")),
                       roleAgent(Genetic, Text("Genetic"),
                                 Text("Guesses the hidden roles with a genetic algorithm, and "
                                      "improves its guess every turn."),
                                 evolutionParameters()),
                       mctsAgent<BangRules>(300), expertAgent()},
            .levels = {{Text("Easy"), "random"},
                       {Text("Normal"), "blind"},
                       {Text("Hard"), "genetic"},
                       {Text("Expert"), "expert"}},
            .defaultSeats = std::move(defaultSeats),
            .analysis = {.appraise = appraise, .coach = coach()},
            .panel = {.followsEveryMove = true},
            .courseware = {repeatPaper, "genetic", "population"},
            .encoding = makeEncoding};
}

} // namespace glasstable::bang
