#pragma once

#include "core/match/game.h"
#include "core/match/list_outcomes.h"
#include "core/match/rules.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cassert>

// Wraps any Rules in the type-erased Game interface. Each game includes this in one source file, so
// it is compiled once.
namespace glasstable {

template <Rules R>
class EventAdapter final : public AnyEvent, public Erased::Holder<typename R::Event> {
public:
    explicit EventAdapter(const typename R::Event& event) : Holder<typename R::Event>{event} {}

    EventPtr seenBy(Observers observers) const override
    {
        return std::make_shared<EventAdapter>(R::seen(this->value, observers));
    }
    Text describe() const override { return R::describe(this->value); }
    Json toJson() const override { return R::toJson(this->value); }
};

template <Rules R>
class StateAdapter;

template <Rules R>
class ViewAdapter final : public AnyView, public Erased::Holder<typename R::View> {
public:
    explicit ViewAdapter(const typename R::View& view) : Holder<typename R::View>{view} {}

    Text whyIllegal(std::string_view move) const override
    {
        return R::whyIllegal(this->value, R::parse(move));
    }
    std::string complete(std::string_view typed) const override
    {
        const typename R::Move move = R::parse(typed);
        if constexpr (requires { R::complete(this->value, move); })
            return R::format(R::complete(this->value, move));
        else
            return R::format(move);
    }
    std::optional<int> role(Seat seat) const override
    {
        if constexpr (requires { R::role(this->value, seat); })
            return R::role(this->value, seat);
        else
            return std::nullopt;
    }
    bool isOut(Seat seat) const override
    {
        if constexpr (requires { R::isOut(this->value, seat); })
            return R::isOut(this->value, seat);
        else
            return false;
    }
    StatePtr sample(Rng& rng) const override
    {
        return std::make_shared<StateAdapter<R>>(R::sample(this->value, rng));
    }
    bool equals(const AnyView& other) const override
    {
        return this->value == other.as<typename R::View>();
    }
    Json toJson() const override { return R::toJson(this->value); }
    ChanceOutcomes<ViewPtr> outcomes(std::string_view move) const override
    {
        ChanceOutcomes<ViewPtr> erased;
        for (const auto& [probability, view, name] : listOutcomes<R>(this->value, R::parse(move)))
            erased.push_back({probability, std::make_shared<ViewAdapter>(view), name});
        return erased;
    }
};

template <Rules R>
class StateAdapter final : public AnyState {
public:
    explicit StateAdapter(const typename R::State& state) : m_state(state) {}

    int seatCount() const override { return R::seatCount(m_state); }
    std::optional<Seat> actor() const override { return R::actor(m_state); }
    Outcome outcome() const override
    {
        assert(!actor());
        return R::outcome(m_state);
    }

    std::optional<Clock> clock() const override
    {
        if constexpr (requires { R::clock(m_state); })
            return R::clock(m_state);
        else
            return std::nullopt;
    }

    ViewPtr view(Observers observers) const override
    {
        return std::make_shared<ViewAdapter<R>>(R::view(m_state, observers));
    }

    Json toPosition() const override
    {
        if constexpr (requires { R::toPosition(m_state); })
            return R::toPosition(m_state);
        else
            return R::toJson(R::view(m_state, Observers::all()));
    }

    std::vector<std::string> legalMoves() const override
    {
        const typename R::MoveList& moves = typedMoves();
        std::vector<std::string> texts;
        texts.reserve(moves.size());
        for (const typename R::Move& move : moves)
            texts.push_back(R::format(move));
        return texts;
    }

    Transition after(std::string_view text, Chance& chance) const override
    {
        const typename R::Move move = R::parse(text);
        const typename R::MoveList& moves = typedMoves();
        if (std::ranges::find(moves, move) == moves.end()) {
            const Observers mover = Observers::of(actor().value_or(0));
            throw InputError(Text("%1 is not a legal move. %2")
                                 .arg(R::format(move))
                                 .arg(R::whyIllegal(R::view(m_state, mover), move)));
        }

        typename R::State next = m_state;
        std::vector<typename R::Event> events;
        R::apply(next, move, chance, &events);
        Transition transition{std::make_shared<StateAdapter>(next), {}};
        for (const typename R::Event& event : events)
            transition.events.push_back(std::make_shared<EventAdapter<R>>(event));
        return transition;
    }

    StatePtr afterLegalMove(std::size_t index, Chance& chance) const override
    {
        auto next = std::make_shared<StateAdapter>(m_state);
        const typename R::Move move = typedMoves()[index];
        R::apply(next->m_state, move, chance, nullptr);
        return next;
    }

    Outcome playout(Rng& rng) const override
    {
        typename R::State state = m_state;
        typename R::MoveList& moves = sharedList();
        Chance chance(rng.next());
        while (R::actor(state)) {
            R::legal(state, moves);
            R::apply(state, moves[rng.below(moves.size())], chance, nullptr);
        }
        return R::outcome(state);
    }

private:
    /// A list may have room for thousands of moves, and is slow to create, so it is reused.
    static typename R::MoveList& sharedList()
    {
        thread_local typename R::MoveList moves;
        return moves;
    }

    /// The list is valid until this thread asks for another.
    const typename R::MoveList& typedMoves() const
    {
        typename R::MoveList& moves = sharedList();
        R::legal(m_state, moves);
        return moves;
    }

    typename R::State m_state;
};

template <Rules R>
class GameAdapter final : public Game {
public:
    const GameInfo& info() const override { return R::info(); }

    StatePtr start(const Options& rules, int seatCount, Chance& chance) const override
    {
        return std::make_shared<StateAdapter<R>>(R::start(R::configure(rules, seatCount), chance));
    }

    StatePtr fromPosition(const Options& rules, int seatCount, const JsonField& position,
                          Chance& chance) const override
    {
        return std::make_shared<StateAdapter<R>>(
            R::fromPosition(R::configure(rules, seatCount), position, chance));
    }

    std::string normalise(std::string_view move) const override
    {
        return R::format(R::parse(move));
    }
    Text describe(std::string_view move) const override { return R::describe(R::parse(move)); }

    Text describe(const Options& rules, int seatCount, std::string_view move) const override
    {
        if constexpr (requires { R::describe(R::configure(rules, seatCount), R::parse(move)); })
            return R::describe(R::configure(rules, seatCount), R::parse(move));
        else
            return describe(move);
    }

    std::optional<MoveTile> tile([[maybe_unused]] std::string_view move) const override
    {
        if constexpr (requires { R::tile(R::parse(move)); })
            return R::tile(R::parse(move));
        else
            return std::nullopt;
    }
};

} // namespace glasstable
