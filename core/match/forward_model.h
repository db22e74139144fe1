#pragma once

#include "core/match/agent.h"

namespace glasstable {

/// The random numbers behind the states of one decision. A program gets the same states whether it
/// asks over the protocol or uses the engine in its own process, because both draw from here. They
/// depend only on the decision's seed, so they reveal nothing about the real game.
class SearchDraws {
public:
    explicit SearchDraws(Seed decision) : m_samples(decision), m_chanceSeeds(decision, 1) {}

    /// The chance for a move or a position. It differs from call to call.
    Chance nextChance() { return Chance(m_chanceSeeds.next()); }

    // Each of these uses `seed` if there is one, and otherwise the decision's next numbers.
    StatePtr sample(const AnyView& view, std::optional<Seed> seed = {});
    Outcome playout(const AnyState& state, std::optional<Seed> seed);
    /// Lists the ways in which a move can turn out, given what the mover knows. Cards that the
    /// mover would still not see are dealt at random. Throws InputError.
    ChanceOutcomes<StatePtr> outcomes(const AnyState& state, std::string_view move,
                                      std::optional<Seed> seed);

private:
    Rng m_samples;
    Rng m_chanceSeeds;
};

/// Applies the rules on behalf of a program that searches. Every state comes from a determinization
/// of the seat's view, or from a position that the program sent. The observation must outlive this
/// object.
class ForwardModel {
public:
    static constexpr std::size_t maxStates = 100'000;

    explicit ForwardModel(const Observation& observation)
        : m_observation(observation), m_draws(observation.seed)
    {
    }

    /// A question that cannot be answered gets a reply with an "error".
    Json reply(const JsonField& ask);

private:
    void answer(const JsonField& ask, Json& reply);
    std::size_t handleIn(const JsonField& ask) const;
    StatePtr sampleFor(const JsonField& ask);
    std::size_t keep(StatePtr state);
    void describe(std::size_t handle, Json& reply) const;

    const Observation& m_observation;
    SearchDraws m_draws;
    std::vector<StatePtr> m_states;
};

} // namespace glasstable
