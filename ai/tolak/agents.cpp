#include "ai/tolak/agents.h"

#include "ai/any_game/mcts_agent.h"
#include "ai/tolak/encoding.h"
#include "ai/tolak/grid.h"
#include "ai/tolak/policies.h"
#include "ai/tolak/solver.h"
#include "core/tolak/rules.h"

#include <algorithm>
#include <cmath>

namespace glasstable::tolak {
namespace {

using Kind = Move::Kind;

constexpr int defaultThreshold = 60;

class TolakAgent final : public Agent {
public:
    TolakAgent(Policy answer, Policy offer, int threshold = defaultThreshold, bool solves = true)
        : m_answer(std::move(answer)), m_offer(std::move(offer)), m_threshold(threshold),
          m_solves(solves)
    {
    }

    Decision decide(const Observation& observation, const Job& job) override
    {
        const View& view = observation.view->as<View>();
        if (view.phase == Phase::Over)
            return forcedDecision(observation.moves.front());
        if (view.phase <= Phase::Open)
            return pickBox(observation, view);

        Rng rng(observation.seed);
        const auto grid = std::make_shared<GridTrace>(freshGrid(view));
        const bool isOffering = view.phase == Phase::Offer;
        const Choice choice = (isOffering ? m_offer : m_answer)({view, *grid, rng, job});
        Decision decision{TolakRules::format(choice.move), choice.reason};
        if (!job.tracing)
            return decision;

        View after = view;
        if (isOffering) {
            const Money amount = offerIn(choice.move, view);
            after.offers.append({amount, static_cast<int>(view.opened.size())});
            after.phase = Phase::Answer;
            markOffer(*grid, view, amount);
            grid->choosesOffer = true;
            decision.reason =
                Text("Offers %1: %2").arg(view.config.money(amount)).arg(choice.reason);
        }
        addAnalysis(*grid, after, m_solves, job);
        grid->move = decision.move;
        for (const std::string& move : observation.moves)
            grid->verdicts.emplace_back(
                move, Text::sentences(
                          {describeChance(TolakRules::parse(move), *grid, view), decision.reason}));
        decision.traces = {grid};
        return decision;
    }

    Traces analyse(const Observation& observation, const Job& job) override
    {
        const View& view = observation.view->as<View>();
        const auto grid = std::make_shared<GridTrace>(freshGrid(view));
        addAnalysis(*grid, view, m_solves, job);
        for (const std::string& move :
             view.phase > Phase::Open ? observation.moves : std::vector<std::string>())
            grid->verdicts.emplace_back(move, describeChance(TolakRules::parse(move), *grid, view));
        return {grid};
    }

private:
    GridTrace freshGrid(const View& view) const
    {
        GridTrace grid = gridOf(view);
        grid.threshold = m_threshold / 100.0;
        return grid;
    }

    static Decision pickBox(const Observation& observation, const View& view)
    {
        const bool hasClock = observation.moves.back() == timeoutMove;
        // Against the clock, the seat's seed decides how many boxes a bot opens in time.
        if (hasClock && view.opened.size() > Rng(observation.seatSeed).below(boxCount - 2))
            return {std::string(timeoutMove), Text("The bot has run out of time.")};
        Rng rng(observation.seed);
        return {observation.moves[rng.below(observation.moves.size() - (hasClock ? 1 : 0))],
                Text("Nothing is known about any closed box, so the bot picks one at random.")};
    }

    static Text describeChance(const Move& move, const GridTrace& grid, const View& view)
    {
        if (move.kind == Kind::Reject) {
            return grid.playingOn ? Text("Rejecting wins %1 of the time, with best play.")
                                        .arg(Number::percent(*grid.playingOn, 1))
                                  : Text("The grid does not show the chance of winning after "
                                         "rejecting, because that depends on later offers.");
        }
        if (move.kind == Kind::Deal)
            return {};
        const Money amount = offerIn(move, view);
        return Text("Accepting %1 wins %2 of the time.")
            .arg(view.config.money(amount))
            .arg(Number::percent(chanceOnAccepting(view.closed(), amount), 1));
    }

    Policy m_answer;
    Policy m_offer;
    int m_threshold;
    bool m_solves;
};

AgentType simpleAgent(std::string name, Text title, Text help, const Policy& answer,
                      const Policy& offer)
{
    return {
        std::move(name), std::move(title), std::move(help), {}, [answer, offer](const Options&) {
            return std::make_unique<TolakAgent>(answer, offer);
        }};
}

std::vector<AgentType> agentTypes()
{
    const AgentType random =
        simpleAgent("random", Text("Random"),
                    Text("As contestant, it accepts or rejects at random. As banker, it draws the "
                         "offer's bonus, n, at random."),
                    answerAtRandom, offerAtRandom);
    return {
        random,
        {"tpk",
         Text("Chance table"),
         Text("Decides from the table of winning chances (TPK). As banker, it makes the offer that "
              "is worst for the contestant."),
         {{"threshold", Text("Threshold %"),
           Text("As contestant, the bot accepts an offer whose chance of winning is above this."),
           defaultThreshold, 0, 100},
          {"exact", Text("Exact"),
           Text("Shows the solver's exact answer beside the grid. This does not change the bot's "
                "moves."),
           true}},
         [](const Options& options) {
             return std::make_unique<TolakAgent>(
                 answerByGrid, offerByGrid, options.number("threshold"), options.isOn("exact"));
         }},
        simpleAgent("solver", Text("Solver"),
                    Text("A contestant who knows the exact chance of winning."), answerExactly,
                    offerAtRandom),
        {"cautious",
         Text("Cautious"),
         Text("A contestant who dislikes risk, and maximises the expected utility of the money "
              "instead of the chance of winning."),
         {{"risk", Text("Risk"),
           Text("The contestant's relative risk aversion. At 0, only the mean amount matters."), 1,
           0, 8},
          {"wealth", Text("Wealth"), Text("The money that the contestant already has, in rupiah."),
           100'000'000, 1, 2'000'000'000}},
         [](const Options& options) {
             return std::make_unique<TolakAgent>(
                 answerByUtility(options.number("risk"), options.number("wealth")), offerAtRandom);
         }},
        expectimaxAgent(random),
        simpleAgent("banker", Text("Banker"),
                    Text("The paper's banker, who offers a percentage of the closed boxes' mean, "
                         "with a random bonus of n points."),
                    answerByGrid, offerAtRandom),
        simpleAgent("capped", Text("Capped"),
                    Text("A banker who keeps each offer so low that accepting it wins at most half "
                         "the time."),
                    answerExactly, offerCapped),
        mctsAgent<TolakRules>(500),
        simpleAgent("expert", Text("Expert"),
                    Text("Plays like Solver as contestant, and like Capped as banker. Both use "
                         "exact chances."),
                    answerExactly, offerCapped),
    };
}

/// The contestant's chance of winning, and the answer that achieves it.
Solution solveView(const AnyView& any, bool everyBestMove, const Job& job)
{
    const View& view = any.as<View>();
    if (view.phase != Phase::Answer)
        throw InputError(Text("Only a position with an \"offer\" to answer can be solved."));
    const double accepting = chanceOnAccepting(view.closed(), view.offers.back().amount);
    const double playingOn = chanceOnRejecting(view, view.offers.back(), job);
    Solution solution{std::max(accepting, playingOn),
                      {TolakRules::format({accepting > playingOn ? Kind::Accept : Kind::Reject})},
                      view.isLastOffer() ? 1 : std::uint64_t{1} << view.closedCount()};
    if (everyBestMove && std::abs(accepting - playingOn) < sameChance)
        solution.moves = {TolakRules::format({Kind::Accept}), TolakRules::format({Kind::Reject})};
    return solution;
}

Text rankOfOffer(const View& view, const Move& best)
{
    const Money offer = view.offers.back().amount;
    Text rank = Text("The offer of %1 beat %2 of the %3 amounts that the box could hold.");
    if (!view.isLastOffer())
        rank = best.kind == Kind::Accept
                   ? Text("The offer of %1 already beat %2 of the %3 amounts that the box could "
                          "hold, and playing on was likely to give worse odds.")
                   : Text("The offer of %1 beat %2 of the %3 amounts that the box could hold, but "
                          "playing on was likely to give better odds.");
    return rank.arg(view.config.money(offer))
        .arg(std::ranges::count_if(view.closed(), [offer](Money held) { return held < offer; }))
        .arg(view.closed().size());
}

/// The appraisal is exact if the banker draws n at random from the next round on.
Appraisal appraise(const Observation& observation, const MovePair& moves, int /*effort*/,
                   const Job& job)
{
    const View& view = observation.view->as<View>();
    if (view.phase != Phase::Offer && view.phase != Phase::Answer)
        return {};
    const auto chanceAfter = [&](const std::string& notation) {
        const Move move = TolakRules::parse(notation);
        const Offer offer = view.phase == Phase::Answer
                                ? view.offers.back()
                                : Offer{offerIn(move, view), static_cast<int>(view.opened.size())};
        const double accepting = chanceOnAccepting(view.closed(), offer.amount);
        const double playingOn = chanceOnRejecting(view, offer, job);
        if (view.phase == Phase::Offer)
            return 1 - std::max(accepting, playingOn);
        return move.kind == Kind::Accept ? accepting : playingOn;
    };
    const double best = chanceAfter(moves.best);
    const double played = chanceAfter(moves.played);
    const auto isCertain = [](double score) { return score == 0 || score == 1; };
    return {.chance = best,
            .loss = best - played,
            .remark = view.phase == Phase::Answer && best > played
                          ? rankOfOffer(view, TolakRules::parse(moves.best))
                          : Text(),
            .measure = isCertain(best) && isCertain(played) ? Appraisal::Measure::ForcedResult
                                                            : Appraisal::Measure::ExpectedScore};
}

bool isOfferOrAnswer(std::string_view move)
{
    const Kind kind = TolakRules::parse(move).kind;
    return kind >= Kind::OfferN && kind <= Kind::Reject;
}

Text whyAdviceIsHidden(const AnyView& any)
{
    const Config& config = any.as<View>().config;
    if (config.mode == Mode::Mystery)
        return Text("In this mode, advice is hidden until the game ends.");
    return config.has(Tool::Grid)
               ? Text()
               : Text("In this chapter, use the money tree: the list of amounts on both sides of "
                      "the stage. When the banker calls, count the remaining amounts below the "
                      "offer. If your box holds one of them, accepting wins.");
}

bool allowsHints(const AnyView& any)
{
    const Config& config = any.as<View>().config;
    return config.mode != Mode::Mystery && config.has(Tool::Solver);
}

} // namespace

GameEntry entry()
{
    return {.game = &game(),
            .agents = agentTypes(),
            .levels = {{Text("Easy"), "banker"},
                       {Text("Normal"), "tpk"},
                       {Text("Hard"), "capped"},
                       {Text("Expert"), "expert"}},
            .defaultSeats = {std::string(humanSeat), "tpk"},
            .analysis = {.solve = solveView, .appraise = appraise, .coach = coach()},
            .panel = {.commentator = "tpk",
                      .isKeyMove = isOfferOrAnswer,
                      .whyClosed = whyAdviceIsHidden,
                      .allowsHints = allowsHints},
            .courseware = {repeatPaper, "tpk:exact=false", "grid"},
            .encoding = makeEncoding};
}

} // namespace glasstable::tolak
