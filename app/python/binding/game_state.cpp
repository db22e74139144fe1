#include "app/python/binding/game_state.h"

#include "core/base/seeds.h"
#include "core/match/observe.h"

#include <nlohmann/json.hpp>

#include <ranges>

namespace glasstable::python {
namespace {

/// A Python function's own agent type ends with the call that it played in, and a game outlives it.
Player lastingPlayer(Player player)
{
    if (player && !player->sessionName.empty())
        player->type = &sessionAgentType();
    return player;
}

} // namespace

GameState::GameState(const Table& table, const Timeline& game)
{
    auto setup = std::make_unique<Setup>(game.setup());
    std::ranges::transform(setup->seats, setup->seats.begin(), lastingPlayer);
    m_origin = std::make_shared<Origin>(Origin{table, game.setup().seed, {}, std::move(setup)});
    for (const NodeId id : game.pathTo(game.current())) {
        const TimelineNode& node = game[id];
        auto chooser = std::make_shared<Chooser>(node.chooser);
        chooser->agent = lastingPlayer(chooser->agent);
        m_step = std::make_shared<Step>(Step{m_step, node.state, node.ply, node.move, node.chance,
                                             std::move(chooser), node.history});
    }
}

GameState::GameState(const Table& table, StatePtr state, Seed seed,
                     std::shared_ptr<SearchDraws> draws)
    : m_origin(std::make_shared<Origin>(Origin{table, seed, std::move(draws)})),
      m_step(std::make_shared<Step>(Step{nullptr, std::move(state)}))
{
}

std::optional<GameState> GameState::previous() const
{
    return m_step->earlier ? std::optional(GameState(m_origin, m_step->earlier)) : std::nullopt;
}

const std::vector<std::string>& GameState::moves() const
{
    if (m_moves.empty())
        m_moves = state().legalMoves();
    return m_moves;
}

const std::vector<int>& GameState::actions() const
{
    if (const auto seat = state().actor(); seat && m_actions.empty()) {
        const Encoding& encoding = table().encoding();
        const ViewPtr view = viewOf(*seat);
        m_actions.reserve(moves().size());
        for (const std::string& move : moves())
            m_actions.push_back(encoding.actionOf(*view, *seat, move));
    }
    return m_actions;
}

GameState GameState::after(std::string_view move, std::shared_ptr<const Chooser> chooser) const
{
    const int ply = m_step->ply + 1;
    Chance chance = isInRequest() ? m_origin->draws->nextChance() : Chance(chanceSeed(seed(), ply));
    const auto listed = std::ranges::find(moves(), move);
    const bool isListed = listed != moves().end();
    StatePtr next = isListed ? state().afterLegalMove(listed - moves().begin(), chance)
                             : state().after(move, chance).state;
    std::string notation = isListed ? *listed : table().setup().game().normalise(move);
    return {m_origin, std::make_shared<Step>(Step{m_step, std::move(next), ply, std::move(notation),
                                                  chance.finish(), std::move(chooser)})};
}

template <class Use>
auto GameState::withDraws(Use use) const
{
    SearchDraws own(0);
    return use(isInRequest() ? *m_origin->draws : own);
}

GameState GameState::sample(Seat seat, std::optional<Seed> seed) const
{
    if (!seed && !isInRequest())
        seed = freshSeed();
    // The sample's seed must not be this game's, or its future draws would be the real ones.
    const Seed own = isInRequest() ? this->seed() : dealSeed(seed.value_or(0), 0);
    return {table(),
            withDraws([&](SearchDraws& draws) { return draws.sample(*viewOf(seat), seed); }), own,
            m_origin->draws};
}

ChanceOutcomes<GameState> GameState::outcomes(std::string_view move, std::optional<Seed> seed) const
{
    const Seed own = isInRequest() ? this->seed() : dealSeed(seed.value_or(0), 0);
    ChanceOutcomes<StatePtr> found =
        withDraws([&](SearchDraws& draws) { return draws.outcomes(state(), move, seed); });
    ChanceOutcomes<GameState> states;
    states.reserve(found.size());
    const auto origin = std::make_shared<Origin>(Origin{table(), own, m_origin->draws});
    for (auto& outcome : found) {
        Step first{.earlier = nullptr,
                   .state = std::move(outcome.view),
                   .move = std::string(move),
                   .probability = outcome.probability};
        states.push_back({outcome.probability, {origin, std::make_shared<Step>(std::move(first))}});
    }
    return states;
}

Outcome GameState::playout(std::optional<Seed> seed) const
{
    if (!seed && !isInRequest())
        seed = freshSeed();
    return withDraws([&](SearchDraws& draws) { return draws.playout(state(), seed); });
}

const std::shared_ptr<const History>& GameState::history() const
{
    std::vector<const Step*> unknown;
    for (const Step* step = m_step.get(); step && !step->history; step = step->earlier.get())
        unknown.push_back(step);
    for (const Step* step : unknown | std::views::reverse) {
        History added;
        if (const Step* earlier = step->earlier.get()) {
            Chance chance(step->chance);
            added = {earlier->history, earlier->state->after(step->move, chance).events};
        }
        step->history = std::make_shared<History>(std::move(added));
    }
    return m_step->history;
}

Observation GameState::observation(Seed gameSeed) const
{
    const std::optional<Seat> seat = state().actor();
    if (!seat)
        throw InputError(Text("The game is over, so there is nothing to decide."));
    return observe(table().setup(), table().publicRules(), gameSeed,
                   {m_step->state, history(), m_step->ply}, *seat);
}

Timeline GameState::timeline() const
{
    std::vector<const Step*> line;
    for (const Step* step = m_step.get(); step; step = step->earlier.get())
        line.push_back(step);
    const Step& first = *line.back();
    line.pop_back();

    Setup setup = m_origin->setup ? *m_origin->setup : table().setup();
    setup.seed = seed();
    if (!m_origin->setup)
        setup.position = std::make_shared<const Json>(first.state->toPosition());
    Timeline game(std::move(setup), m_origin->setup ? std::optional(first.chance) : std::nullopt);
    for (const Step* step : line | std::views::reverse) {
        const bool isForced = game.state().legalMoves().size() == 1;
        Chooser chooser = isForced ? Chooser::nobody() : Chooser::person();
        if (step->chooser)
            chooser = *step->chooser;
        // A seat belongs to the last agent that moved for it.
        if (chooser.agent)
            game.setPlayer(game.state().actor().value(), chooser.agent);
        game.goTo(game.add(game.current(), step->move, std::move(chooser), step->chance));
    }
    return game;
}

} // namespace glasstable::python
