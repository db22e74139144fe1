#include "ai/bang/quick_table.h"

#include "ai/algorithms/bayes.h"
#include "ai/algorithms/greedy.h"
#include "ai/algorithms/weighted_draw.h"
#include "ai/bang/play_problem.h"
#include "ai/bang/prospects.h"
#include "core/bang/dealer.h"
#include "core/bang/rules.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

namespace glasstable::bang {

namespace {

/// The likelihood ratio of an action between two roles, looked up in a table that is made once.
double likelihoodOf(ActionType type, Gene actor, Gene target)
{
    static const auto table = [] {
        std::array<std::array<std::array<double, roleCount>, roleCount>, actionTypeCount> all{};
        for (const ActionType each : allActionTypes) {
            for (const Role by : allRoles) {
                for (const Role at : allRoles)
                    all[static_cast<std::size_t>(each)][static_cast<std::size_t>(by)]
                       [static_cast<std::size_t>(at)] = std::exp(weightOf(each, by, at) / 10.0);
            }
        }
        return all;
    }();
    return table[static_cast<std::size_t>(type)][actor][target];
}

Move botsMove(const State& state, const Beliefs& beliefs)
{
    // A stance depends only on the seat's own role and on who is out, so the true roles give
    // nothing away.
    Evidence known;
    for (const SeatState& seat : state.seats) {
        known.isOut[known.known.size()] = seat.isOut;
        known.known.append(seat.role);
    }
    const Seat seat = state.prompt().seat;
    const Stance stance = stanceOf(seat, known, state.round, 0);
    const Tactics tactics(state, stance, beliefs, hostilitiesOf(seat, stance, known, beliefs));
    const PlayProblem problem(state, tactics);
    NoGreedyTracer none;
    return problem.candidates()[chooseGreedily(problem, none).value()].move;
}

} // namespace

QuickTable::QuickTable(Evidence evidence, Seat observer) : m_observer(observer)
{
    if (observer != evidence.sheriff())
        evidence.known[observer] = Role::Unknown;
    m_assignments = RoleProblem(evidence).allAssignments();
    assert(m_assignments.size() <= m_weights.size());
    const int best = std::ranges::max(m_assignments, {}, &Individual::fitness).fitness;
    // The lower limit keeps every weight above 0, so that a seat that has acted against its own
    // role still has beliefs.
    for (std::size_t index = 0; index < m_assignments.size(); ++index)
        m_weights[index] = std::exp(std::max(m_assignments[index].fitness - best, -2000) / 10.0);
}

State QuickTable::sample(const View& view, Rng& rng) const
{
    const auto weightOf = [&](std::size_t index) {
        const auto role = static_cast<Role>(m_assignments[index].genes[m_observer]);
        return role == view.seats[m_observer].role ? m_weights[index] : 0;
    };
    const Genome& roles = m_assignments[drawByWeight(m_assignments.size(), weightOf, rng)].genes;

    State state = dealCards(view, rng);
    for (Seat seat = 0; seat < state.seatCount(); ++seat)
        state.seats[seat].role = static_cast<Role>(roles[seat]);
    Pile deck;
    for (const Card card : std::exchange(state.deck, {}))
        deck.append(card);
    shuffle(deck, rng);
    for (const Card card : state.deckTop)
        deck.append(card);
    state.deckTop = deck;
    return state;
}

Playout QuickTable::playOut(State state, const Move& first, Seed luck, LineOfPlay* line) const
{
    const Side side = sideOf(state.seats[m_observer].role);
    const int lastTurn = state.turns + state.playersIn();
    Chance chance(luck);
    Weights weights = m_weights;
    // To save time, a bot's beliefs are updated only in its own turn, when they matter most.
    std::array<Beliefs, maxSeats> beliefs{};
    std::array<int, maxSeats> believedAt{};
    believedAt.fill(-1);

    int moves = 0;
    for (Move move = first;; move = botsMove(state, beliefs[state.prompt().seat])) {
        if (line) {
            const std::string notation = BangRules::format(move);
            line->push_back({state.prompt().seat, {notation, notation, BangRules::describe(move)}});
        }
        learnFrom(state, move, weights);
        BangRules::apply(state, move, chance, nullptr);
        ++moves;
        if (state.isOver() || state.turns > lastTurn)
            break;
        const Seat seat = state.prompt().seat;
        const int now = state.turns * maxSeats + maxSeats - state.playersIn();
        if (believedAt[seat] < 0 || (seat == state.turn && believedAt[seat] != now)) {
            beliefs[seat] = beliefsOf(seat, state, weights);
            believedAt[seat] = now;
        }
    }
    return {static_cast<int>(std::lround(Playout::win * winChanceOf(state, side))), moves};
}

Beliefs QuickTable::beliefsOf(Seat seat, const State& state, Weights weights) const
{
    BoundedList<Seat, maxSeats> known;
    for (Seat each = 0; each < state.seatCount(); ++each) {
        if (each == seat || !state.isIn(each))
            known.append(each);
    }
    const auto rolesOf = [this](std::size_t index) -> const Genome& {
        return m_assignments[index].genes;
    };
    const std::span possible(weights.data(), m_assignments.size());
    updateOnEvidence(possible, [&](std::size_t index) {
        const auto fits = [&](Seat each) {
            return static_cast<Role>(rolesOf(index)[each]) == state.seats[each].role;
        };
        return std::ranges::all_of(known, fits) ? 1.0 : 0.0;
    });
    const double sum = totalWeight(possible);
    auto beliefs = marginalsOf<Beliefs>(possible, rolesOf);
    for (auto& ofSeat : beliefs) {
        for (double& belief : ofSeat)
            belief /= sum;
    }
    return beliefs;
}

void QuickTable::learnFrom(const State& state, const Move& move, Weights& weights) const
{
    if (move.verb != Verb::Play || state.prompt().task != Task::Play)
        return;
    const auto action = actionIn(Played{state.turn, move}, state.sheriff());
    if (!action)
        return;
    updateOnEvidence({weights.data(), m_assignments.size()}, [&](std::size_t index) {
        const Genome& roles = m_assignments[index].genes;
        return likelihoodOf(action->type, roles[action->actor], roles[action->target]);
    });
}

} // namespace glasstable::bang
