#pragma once

#include "core/base/input_error.h"
#include "core/match/chance_outcome.h"
#include "core/match/rules.h"

#include <optional>

namespace glasstable {

/// Returns the mover's view after a move that draws no random number and reveals nothing. Returns
/// nothing for any other move.
///
/// A move is taken to reveal nothing if it gives the same view in many determinizations. A game in
/// which a move reveals something only rarely must therefore provide its own `outcomes`.
template <Rules R>
std::optional<typename R::View> certainViewAfter(const typename R::View& view, Seat mover,
                                                 const typename R::Move& move)
{
    constexpr int determinizations = 100;
    Rng rng(0);
    std::optional<typename R::View> certain;
    for (int count = 0; count < determinizations; ++count) {
        typename R::State state = R::sample(view, rng);
        Chance chance(Seed{0});
        R::apply(state, move, chance, nullptr);
        const typename R::View after = R::view(state, Observers::of(mover));
        if (!chance.finish().empty() || (certain && *certain != after))
            return std::nullopt;
        certain = after;
    }
    return certain;
}

/// Lists the ways in which a move can turn out, given what the mover knows. Throws InputError if
/// `view` is not the mover's own, if the move is illegal, or if its outcomes cannot be listed.
template <Rules R>
ChanceOutcomes<typename R::View> listOutcomes(const typename R::View& view,
                                              const typename R::Move& move)
{
    Rng rng(0);
    const typename R::State sampled = R::sample(view, rng);
    const std::optional<Seat> mover = R::actor(sampled);
    if (!mover)
        throw InputError(Text("The game is over."));
    if (R::view(sampled, Observers::of(*mover)) != view)
        throw InputError(Text("Outcomes can be listed only from the view of the seat to move."));
    if (const Text why = R::whyIllegal(view, move); !why.isEmpty())
        throw InputError(Text("%1 is not a legal move. %2").arg(R::format(move)).arg(why));

    if constexpr (requires { R::outcomes(view, move); }) {
        return R::outcomes(view, move);
    } else {
        if (const auto after = certainViewAfter<R>(view, *mover, move))
            return {{1, *after}};
        throw InputError(Text("%1 cannot list the outcomes of %2, which depend on chance or on "
                              "hidden cards. Play the move in sampled states instead.")
                             .arg(R::info().title)
                             .arg(R::format(move)));
    }
}

} // namespace glasstable
