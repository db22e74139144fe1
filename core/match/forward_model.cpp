#include "core/match/forward_model.h"

#include "core/match/game_file.h"
#include "core/match/protocol.h"

#include <nlohmann/json.hpp>

namespace glasstable {
namespace {

std::optional<Seed> seedIn(const JsonField& ask)
{
    const auto field = ask.find("seed");
    return field ? std::optional(readSeed(*field)) : std::nullopt;
}

} // namespace

StatePtr SearchDraws::sample(const AnyView& view, std::optional<Seed> seed)
{
    if (seed) {
        Rng rng(*seed);
        return view.sample(rng);
    }
    // A sample uses up a chance seed too. Otherwise a seed would not give a program the games that
    // it gave in earlier releases.
    m_chanceSeeds.next();
    return view.sample(m_samples);
}

Outcome SearchDraws::playout(const AnyState& state, std::optional<Seed> seed)
{
    Rng rng(seed ? *seed : m_chanceSeeds.next());
    return state.playout(rng);
}

ChanceOutcomes<StatePtr> SearchDraws::outcomes(const AnyState& state, std::string_view move,
                                               std::optional<Seed> seed)
{
    const ViewPtr known = state.view(Observers::of(state.actor().value_or(0)));
    const ChanceOutcomes<ViewPtr> views = known->outcomes(move);
    Rng rng(seed ? *seed : m_chanceSeeds.next());
    ChanceOutcomes<StatePtr> states;
    states.reserve(views.size());
    for (const auto& [probability, view, name] : views)
        states.push_back({probability, view->sample(rng), name});
    return states;
}

Json ForwardModel::reply(const JsonField& ask)
{
    const Json heading{{"type", "reply"}, {"id", ask["id"].json()}};
    Json message = heading;
    try {
        answer(ask, message);
    } catch (const InputError& error) {
        message = heading;
        message["error"] = error.what();
    }
    return message;
}

void ForwardModel::answer(const JsonField& ask, Json& reply)
{
    enum Op : std::uint8_t { Sample, Apply, Position, Moves, Outcomes, Playout };
    constexpr std::array ops{"sample", "apply", "position", "moves", "outcomes", "playout"};
    const std::size_t op =
        indexOfName(ops, std::identity(), ask["op"].toString(), Text("There is no op \"%1\"."));
    if (op == Sample) {
        describe(keep(sampleFor(ask)), reply);
    } else if (op == Position) {
        Chance chance = m_draws.nextChance();
        describe(keep(m_observation.game->fromPosition(
                     *m_observation.rules, m_observation.seatCount, ask["position"], chance)),
                 reply);
    } else if (op == Moves) {
        describe(handleIn(ask), reply);
    } else if (op == Apply) {
        Chance chance = m_draws.nextChance();
        describe(keep(m_states[handleIn(ask)]->after(ask["move"].toString(), chance).state), reply);
    } else if (op == Playout) {
        writeOutcome(m_draws.playout(*m_states[handleIn(ask)], seedIn(ask)), reply);
    } else {
        const StatePtr state = m_states[handleIn(ask)];
        for (auto& outcome : m_draws.outcomes(*state, ask["move"].toString(), seedIn(ask))) {
            Json item{{"probability", outcome.probability}, {"name", outcome.name.english()}};
            describe(keep(std::move(outcome.view)), item);
            reply["outcomes"].push_back(std::move(item));
        }
    }
}

std::size_t ForwardModel::handleIn(const JsonField& ask) const
{
    if (m_states.empty())
        ask["state"].refuse(Text("There is no state yet in this decision: ask for a sample."));
    return static_cast<std::size_t>(ask["state"].toInteger(0, std::ssize(m_states) - 1));
}

StatePtr ForwardModel::sampleFor(const JsonField& ask)
{
    if (!ask.find("seat"))
        return m_draws.sample(*m_observation.view, seedIn(ask));
    const auto seat = static_cast<Seat>(ask["seat"].toInteger(0, m_observation.seatCount - 1));
    return m_draws.sample(*m_states[handleIn(ask)]->view(Observers::of(seat)), seedIn(ask));
}

std::size_t ForwardModel::keep(StatePtr state)
{
    if (m_states.size() == maxStates)
        throw InputError(Text("One decision may have at most %1 states.").arg(maxStates));
    m_states.push_back(std::move(state));
    return m_states.size() - 1;
}

void ForwardModel::describe(std::size_t handle, Json& reply) const
{
    const AnyState& state = *m_states[handle];
    reply["state"] = handle;
    reply["actor"] = state.actor() ? Json(*state.actor()) : Json();
    reply["view"] = state.view(Observers::all())->toJson();
    reply["moves"] = state.legalMoves();
    writeOutcome(state.actor() ? Outcome() : state.outcome(), reply);
}

} // namespace glasstable
