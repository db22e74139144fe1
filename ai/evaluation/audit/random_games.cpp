#include "ai/evaluation/audit/random_games.h"

namespace glasstable {

std::vector<RandomPosition> playAtRandom(StatePtr state, Rng& rng)
{
    std::vector<RandomPosition> choices;
    int played = 0;
    for (; state->actor(); ++played) {
        const std::size_t count = state->legalMoves().size();
        if (count > 1)
            choices.push_back({state, -played});
        Chance chance(rng.next());
        state = state->afterLegalMove(rng.below(count), chance);
    }
    for (RandomPosition& choice : choices)
        choice.movesLeft += played;
    return choices;
}

StatePtr dealLike(const Observation& like, Rng& rng)
{
    Chance chance(rng.next());
    return like.game->start(*like.rules, like.seatCount, chance);
}

Observation observeAsCase(const AnyState& state, const Observation& like)
{
    Observation observation = like;
    observation.seat = state.actor().value();
    observation.events = {std::make_shared<History>(), Observers::of(observation.seat)};
    observation.earlierEvents = nullptr;
    observation.view = state.view(Observers::of(observation.seat));
    observation.moves = state.legalMoves();
    return observation;
}

} // namespace glasstable
