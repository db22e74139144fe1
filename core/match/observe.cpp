#include "core/match/observe.h"

#include "core/base/seeds.h"

namespace glasstable {

Observation observe(const Setup& setup, std::shared_ptr<const Options> publicRules, Seed seed,
                    const Moment& moment, Seat seat)
{
    assert(seat >= 0 && seat < setup.seatCount());
    const Observers observers = Observers::of(seat);
    Observation known;
    known.seat = seat;
    known.view = moment.state->view(observers);
    known.events = {moment.history, observers};
    if (moment.state->actor() == seat)
        known.moves = moment.state->legalMoves();
    known.seatSeed = seatSeed(seed, seat);
    known.seed = decisionSeed(known.seatSeed, moment.ply);
    known.game = &setup.game();
    known.rules = std::move(publicRules);
    known.seatCount = setup.seatCount();
    return known;
}

} // namespace glasstable
