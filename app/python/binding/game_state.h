#pragma once

#include "app/python/binding/table.h"
#include "core/match/forward_model.h"
#include "core/match/timeline.h"

namespace glasstable::python {

/// An immutable position that remembers the moves that led to it. Python knows it as `State`.
///
/// A search makes millions of these, so the events, which only agents and game files need, are
/// worked out when they are first asked for. Use these objects only while holding the GIL.
class GameState {
public:
    /// The current position of a game, with the line that leads to it.
    GameState(const Table& table, const Timeline& game);
    /// A state that no moves lead to, such as a determinization. Its moves draw their chance from
    /// `draws` if that is set, and otherwise from `seed`, as a game's moves do.
    GameState(const Table& table, StatePtr state, Seed seed, std::shared_ptr<SearchDraws> draws);

    const Table& table() const { return m_origin->table; }
    const AnyState& state() const { return *m_step->state; }
    Seed seed() const { return m_origin->seed; }
    /// Whether this state belongs to an agent's search in answer to a request.
    bool isInRequest() const { return m_origin->draws != nullptr; }
    /// The move that led here, or an empty string.
    const std::string& lastMove() const { return m_step->move; }
    /// For a state that `outcomes` gave, its probability.
    std::optional<double> probability() const { return m_step->probability; }
    int ply() const { return m_step->ply; }
    std::optional<GameState> previous() const;
    bool isSameStep(const GameState& other) const { return m_step == other.m_step; }

    const std::vector<std::string>& moves() const;
    /// The action id of each of `moves`.
    const std::vector<int>& actions() const;
    ViewPtr viewOf(Seat seat) const { return state().view(Observers::of(seat)); }

    /// Throws InputError, with the reason, unless the move is legal.
    GameState after(std::string_view move, std::shared_ptr<const Chooser> chooser = {}) const;
    GameState sample(Seat seat, std::optional<Seed> seed) const;
    ChanceOutcomes<GameState> outcomes(std::string_view move, std::optional<Seed> seed) const;
    Outcome playout(std::optional<Seed> seed) const;

    /// What the seat to move knows, with the seeds that a game with `gameSeed` gives it. Throws
    /// InputError if the game is over.
    Observation observation(Seed gameSeed) const;
    /// The game up to here.
    Timeline timeline() const;

private:
    /// What the states of one game share.
    struct Origin {
        Table table;
        Seed seed = 0;
        std::shared_ptr<SearchDraws> draws = {};
        /// How the first state was set up. This is null if it was sampled.
        std::unique_ptr<const Setup> setup = {};
    };

    struct Step {
        std::shared_ptr<const Step> earlier;
        StatePtr state;
        int ply = 0;
        std::string move = {};
        ChanceResults chance = {};
        /// Null if a script or a person made the move.
        std::shared_ptr<const Chooser> chooser = {};
        mutable std::shared_ptr<const History> history = {};
        std::optional<double> probability = {};
    };

    GameState(std::shared_ptr<const Origin> origin, std::shared_ptr<const Step> step)
        : m_origin(std::move(origin)), m_step(std::move(step))
    {
    }

    /// Calls `use` with the request's draws, or else with new ones.
    template <class Use>
    auto withDraws(Use use) const;
    const std::shared_ptr<const History>& history() const;

    std::shared_ptr<const Origin> m_origin;
    std::shared_ptr<const Step> m_step;
    mutable std::vector<std::string> m_moves;
    mutable std::vector<int> m_actions;
};

} // namespace glasstable::python
