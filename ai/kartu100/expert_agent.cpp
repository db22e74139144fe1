#include "ai/any_game/expert.h"
#include "ai/kartu100/agents.h"
#include "ai/kartu100/hand_reader.h"
#include "core/kartu100/rules.h"

#include <algorithm>
#include <ranges>
#include <tuple>

namespace glasstable::kartu100 {

namespace {

constexpr std::uint64_t movesPerMillisecond = 20'000;
constexpr double priorEdge = 0.015;

/// The legal moves, with Saver's choice first. Moves that differ only in suit count as one.
std::vector<Move> candidatesOf(const View& view, const OpponentModel& saver)
{
    MoveList legal;
    KartuRules::legal(view, legal);
    std::vector<Move> moves;
    for (const Move& move : legal) {
        const auto isEquivalent = [&](const Move& other) {
            return other.card.rank() == move.card.rank() && other.amount == move.amount
                   && other.target == move.target;
        };
        if (std::ranges::none_of(moves, isEquivalent))
            moves.push_back(move);
    }
    const Seat next = view.neighbour(view.toMove, view.direction);
    std::ranges::stable_sort(moves, std::greater(), [&](const Move& move) {
        const OpponentModel::Play& modelled = saver.play(view.total, move.card.rank());
        return std::tuple(modelled.priority, move.amount == modelled.change, move.target == next);
    });
    return moves;
}

Text methodOf(const View& view, const HandReader& reader)
{
    const std::array titles{Text("Defensive"), Text("Aggressive"), Text("Saver")};
    std::vector<Text> guesses;
    for (Seat seat = 0; seat < view.config.seats; ++seat) {
        if (seat == view.toMove || !view.isIn(seat))
            continue;
        const std::size_t model =
            std::ranges::max(std::views::iota(std::size_t{0}, titles.size()), {},
                             [&](std::size_t each) { return reader.chanceOf(seat, each); });
        guesses.push_back(Text("%1 as %2")
                              .arg(seatName(seat))
                              .arg(Text("%1 (%2)")
                                       .arg(titles.at(model))
                                       .arg(Number::percent(reader.chanceOf(seat, model)))));
    }
    return Text("In the playouts, the expert plays like Saver. From the opponents' moves so far, "
                "it models %1.")
        .arg(Text::list(guesses));
}

/// The playout model that expert.h describes. The view must outlive it.
class PlayoutModel {
public:
    using GameRules = KartuRules;

    explicit PlayoutModel(const Observation& observation)
        : m_view(observation.view->as<View>()), m_reader(m_view, observation.events.list())
    {
    }

    static EliminationSettings settings(int effort)
    {
        return {effort * movesPerMillisecond, priorEdge};
    }
    std::vector<Move> candidates() const { return candidatesOf(m_view, m_reader.saver()); }
    State determinize(Rng& rng) const { return m_reader.sample(rng).state; }
    Text method() const { return methodOf(m_view, m_reader); }

    PlayCandidates playoutsOf(const std::vector<Move>& moves, LineOfPlay* line = nullptr) const
    {
        return [this, moves, line](Rng& rng, const std::vector<int>& survivors) {
            const HandReader::Determinization sample = m_reader.sample(rng);
            const QuickGame game(sample.state, rng.next());
            return playEach(survivors, [&](int move) {
                return QuickGame(game).playOut(moves[move], sample.models, line);
            });
        };
    }

private:
    const View& m_view;
    HandReader m_reader;
};

/// Names the plainest way in which the expert's move differs from a worse one.
Text differenceBetween(const View& view, const Move& best, const Move& played)
{
    const auto isSpecial = [&view](const Move& move) {
        return view.config.powerOf(move.card) != Power::Ordinary;
    };
    const Text better = KartuRules::describe(best);
    if (best.isCover || played.isCover)
        return {};
    if (best.card != played.card && isSpecial(played) && !isSpecial(best))
        return Text("Playing %1 saves the special card %2 for when the total is near 100.")
            .arg(better)
            .arg(played.card.name());
    if (!isSpecial(best) && !isSpecial(played) && view.totalAfter(best) > view.totalAfter(played))
        return Text("Playing %1 gets rid of a larger card while it still fits under 100.")
            .arg(better);
    if (view.totalAfter(best) != view.totalAfter(played))
        return (view.totalAfter(best) > view.totalAfter(played)
                    ? Text(
                        "Playing %1 leaves the total at %2 instead of %3, so the next player has "
                        "less room.")
                    : Text(
                        "Playing %1 leaves the total at %2 instead of %3, so more ordinary cards "
                        "still fit."))
            .arg(better)
            .arg(view.totalAfter(best))
            .arg(view.totalAfter(played));
    return best.card == played.card
               ? Text()
               : Text("Playing %1 keeps %2 for later.").arg(better).arg(played.card.name());
}

} // namespace

Appraisal appraise(const Observation& observation, const MovePair& moves, int effort,
                   const Job& job)
{
    Appraisal appraisal =
        appraiseByPlayouts(PlayoutModel(observation), observation, moves, effort, job);
    if (appraisal.loss > appraisal.margin)
        appraisal.remark =
            differenceBetween(observation.view->as<View>(), KartuRules::parse(moves.best),
                              KartuRules::parse(moves.played));
    return appraisal;
}

AgentType expertAgent()
{
    return expertAgentOf<PlayoutExpert<PlayoutModel>>(
        Text("Guesses the hidden hands from the play so far, and tests its moves by playing the "
             "game out many times."));
}

} // namespace glasstable::kartu100
