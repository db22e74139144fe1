#include "ai/any_game/expert.h"
#include "ai/capsa/agents.h"
#include "ai/capsa/capsa_agent.h"
#include "ai/capsa/hand_reader.h"
#include "core/capsa/plays.h"

#include <algorithm>
#include <utility>

namespace glasstable::capsa {

namespace {

constexpr std::uint64_t movesPerMillisecond = 6000;
constexpr std::size_t maxCandidates = 24;
/// What a loser scores for each card played, out of Playout::win. It only breaks ties between moves
/// that win equally often.
constexpr int scoreOfCard = 2;

/// What a point of penalty costs, out of Playout::win.
constexpr int scoreOfPoint = Playout::win / penaltyFor(handSize);

/// Scores a playout from the number of cards that the player has left.
using Scoring = int (*)(int left);

int scoreForExpert(int left)
{
    return left == 0 ? Playout::win : scoreOfCard * (handSize - left);
}

int scoreForWinning(int left)
{
    return left == 0 ? Playout::win : 0;
}

int scoreForPenalty(int left)
{
    return Playout::win - scoreOfPoint * penaltyFor(left);
}

/// The careful player's move first, then the pass, then the moves that leave the best hands.
std::vector<Move> candidatesOf(const View& view, const State& sample, Rng& rng)
{
    const Cards hand = view.hands[view.toMove];
    const Move baseline{QuickPlayer(Style::Careful, hand, view.config).choose(sample, rng)};
    MoveList legal;
    CapsaRules::legal(view, legal);

    std::vector<std::pair<int, Cards>> ranked;
    for (const Move& move : legal) {
        const int worth = move == baseline || move == Move::pass()
                              ? 1000
                              : worthOfHand(hand ^ move.cards, view.config);
        ranked.emplace_back(move == baseline ? -worth - 1 : -worth, move.cards);
    }
    std::ranges::sort(ranked);
    std::vector<Move> moves(std::min(ranked.size(), maxCandidates));
    for (std::size_t place = 0; place < moves.size(); ++place)
        moves[place] = {ranked[place].second};
    return moves;
}

/// Plays until the next player runs out of cards. Under `play_on`, others may have finished
/// already.
Playout playOut(State state, const Move& first, const std::array<QuickPlayer, maxSeats>& players,
                Scoring scoring, Rng rng, LineOfPlay* line)
{
    const Seat own = state.toMove;
    const std::size_t finished = state.finished.size();
    Chance unused(0);
    const auto play = [&](const Move& move) {
        if (line)
            line->push_back({state.toMove, nameOf(classify(move.cards, state.config))});
        CapsaRules::apply(state, move, unused, nullptr);
    };
    int moves = 1;
    play(first);
    for (; state.finished.size() == finished; ++moves)
        play({players[state.toMove].choose(state, rng)});
    return {scoring(sizeOf(state.hands[own])), moves};
}

/// The playout model that expert.h describes. The view must outlive it.
class PlayoutModel {
public:
    using GameRules = CapsaRules;

    explicit PlayoutModel(const Observation& observation, Scoring scoring = scoreForExpert)
        : m_view(observation.view->as<View>()), m_reader(m_view, observation.events.list()),
          m_seed(observation.seed), m_scoring(scoring)
    {
    }

    static EliminationSettings settings(int effort) { return {effort * movesPerMillisecond}; }
    State determinize(Rng& rng) const { return m_reader.sample(rng).state; }
    MoveName name(const Move& move) const { return nameOf(classify(move.cards, m_view.config)); }

    std::vector<Move> candidates() const
    {
        Rng rng(m_seed);
        return candidatesOf(m_view, determinize(rng), rng);
    }

    PlayCandidates playoutsOf(const std::vector<Move>& moves, LineOfPlay* line = nullptr) const
    {
        std::vector<QuickPlayer> afterMove;
        afterMove.reserve(moves.size());
        for (const Move& move : moves)
            afterMove.emplace_back(Style::Careful, m_view.hands[m_view.toMove] ^ move.cards,
                                   m_view.config);

        return [this, moves, afterMove, line](Rng& rng, const std::vector<int>& survivors) {
            const HandReader::Determinization sample = m_reader.sample(rng);
            std::array<QuickPlayer, maxSeats> players;
            for (Seat seat = 0; seat < m_view.config.seats; ++seat) {
                if (seat != m_view.toMove)
                    players[seat] = {sample.styles[seat], sample.state.hands[seat], m_view.config};
            }
            std::vector<Playout> playouts = playEach(survivors, [&](int move) {
                players[m_view.toMove] = afterMove[move];
                return playOut(sample.state, moves[move], players, m_scoring, rng, line);
            });
            // Dealing one card takes about as long as playing one move.
            playouts.front().cost += sizeOf(m_view.unseen());
            return playouts;
        };
    }

    Text method() const
    {
        std::vector<Text> guesses;
        for (Seat seat = 0; seat < m_view.config.seats; ++seat) {
            if (m_view.hidden[seat] > 0)
                guesses.push_back(Text("%1 %2")
                                      .arg(seatName(seat))
                                      .arg(Number::percent(m_reader.chanceOfEager(seat))));
        }
        return Text("The hidden hands are sampled to fit each player's passes. The chance that "
                    "each player answers whenever they can is: %1.")
            .arg(Text::list(guesses));
    }

private:
    const View& m_view;
    HandReader m_reader;
    Seed m_seed;
    Scoring m_scoring;
};

/// The strongest combination that `played` breaks up and `best` leaves whole, if there is one.
std::optional<Combination> brokenUp(const View& view, Cards best, Cards played)
{
    const Cards hand = view.hands[view.toMove];
    const std::vector<Combination> left = combinationsOf(hand & ~played, view.config);
    std::optional<Combination> broken;
    for (const Combination& each : combinationsOf(hand & ~best, view.config)) {
        const bool isSplit = (each.cards & played) != 0 && each.size() > sizeOf(played);
        // A flush, for example, may survive with another card in place of the one that was played.
        const bool survives =
            each.size() == 5 ? std::ranges::count(left, each.kind, &Combination::kind) > 0
                             : each.size() <= sizeOf(hand & ~played & ranksOf(each.cards) * 0xf);
        if (isSplit && !survives)
            broken = each;
    }
    return broken;
}

/// Names the plainest way in which the expert's move differs from a worse one.
Text differenceBetween(const View& view, const Move& bestMove, const Move& playedMove)
{
    const Combination best = classify(bestMove.cards, view.config);
    const Combination played = classify(playedMove.cards, view.config);
    if (playedMove == Move::pass())
        return Text("Passing gives up a chance to get rid of %1.").arg(phraseOf(best));
    if (const std::optional<Combination> broken = brokenUp(view, best.cards, played.cards))
        return Text("Playing %1 breaks up %2.").arg(phraseOf(played)).arg(phraseOf(*broken));
    if (bestMove == Move::pass())
        return Text("Passing saves %1 for a later trick.").arg(phraseOf(played));
    if (best.size() > played.size())
        return Text("Playing %1 gets rid of more cards in one turn.").arg(phraseOf(best));
    if (best.size() == played.size() && isWeaker(played, best))
        return Text("Playing %1 makes the trick harder for the others to take.")
            .arg(phraseOf(best));
    return (best.cards & played.cards) != 0
               ? Text()
               : Text("Playing %1 saves %2 for later.").arg(phraseOf(best)).arg(phraseOf(played));
}

} // namespace

Appraisal appraise(const Observation& observation, const MovePair& moves, int effort,
                   const Job& job)
{
    Appraisal appraisal = appraiseByPlayouts(PlayoutModel(observation, scoreForWinning),
                                             observation, moves, effort, job);
    appraisal.measure = Appraisal::Measure::ChanceOfWinning;
    if (appraisal.loss > appraisal.margin)
        appraisal.remark =
            differenceBetween(observation.view->as<View>(), CapsaRules::parse(moves.best),
                              CapsaRules::parse(moves.played));
    return appraisal;
}

std::string bestForPoints(const Observation& observation, int effort, const Job& job)
{
    return decideByPlayouts(PlayoutModel(observation, scoreForPenalty), observation, effort, job)
        .move;
}

Appraisal appraisePoints(const Observation& observation, const MovePair& moves, int effort,
                         const Job& job)
{
    const View& view = observation.view->as<View>();
    if (!view.finished.empty())
        return {}; // The deal has been scored already.
    const Appraisal scores = appraiseByPlayouts(PlayoutModel(observation, scoreForPenalty),
                                                observation, moves, effort, job);
    constexpr double points = static_cast<double>(Playout::win) / scoreOfPoint;
    return {(scores.chance.value() - 1) * points, scores.loss * points, scores.margin * points,
            scores.loss > scores.margin ? differenceBetween(view, CapsaRules::parse(moves.best),
                                                            CapsaRules::parse(moves.played))
                                        : Text(),
            Appraisal::Measure::Points};
}

AgentType expertAgent()
{
    return expertAgentOf<PlayoutExpert<PlayoutModel>>(
        Text("Guesses the hidden hands from who has passed, and tests its moves by playing the "
             "deal out many times."));
}

} // namespace glasstable::capsa
