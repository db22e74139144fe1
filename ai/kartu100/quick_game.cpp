#include "ai/kartu100/quick_game.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace glasstable::kartu100 {

namespace {

/// An earlier rule outranks any score of a later one.
int priorityOf(const Strategy& strategy, const View& view, const Move& move)
{
    const auto rule = std::ranges::find_if(
        strategy.rules, [&](const Rule& each) { return each.selects(view, move); });
    assert(rule != strategy.rules.end());
    const auto later = static_cast<int>(strategy.rules.end() - rule) - 1;
    return OpponentModel::playable * later
           + std::clamp(rule->objective(view, move), 0, OpponentModel::playable - 2) + 1;
}

} // namespace

OpponentModel::OpponentModel(const Config& config, const Strategy& strategy)
{
    View view{config};
    for (int rank = 2; rank < rankLimit; ++rank) {
        const PlayingCard card(rank, Suit::Clubs);
        MoveList ways;
        view.addWaysToPlay(card, ways);
        ways.append({.card = card, .isCover = true});
        for (view.total = 0; view.total <= limit; ++view.total) {
            Play& best = m_plays[view.total][rank];
            for (const Move& way : ways) {
                if (const int priority = view.fits(way) ? priorityOf(strategy, view, way) : 0;
                    priority > best.priority)
                    best = {static_cast<std::int16_t>(priority),
                            static_cast<std::int8_t>(view.totalAfter(way) - view.total),
                            config.powerOf(card)};
            }
        }
    }
}

QuickGame::QuickGame(const State& state, Seed luck)
    : m_config(state.config), m_total(state.total), m_toMove(state.toMove),
      m_direction(state.direction), m_turns(state.turns), m_playersLeft(state.playersLeft()),
      m_rng(luck)
{
    for (Seat seat = 0; seat < m_config.seats; ++seat) {
        for (const PlayingCard card : state.hands[seat])
            m_hands[seat][m_handSizes[seat]++] = static_cast<std::uint8_t>(card.rank());
    }
    for (const auto& [ranks, pile] :
         {std::pair(&m_pile, &state.drawPile), {&m_played, &state.played}}) {
        for (const PlayingCard card : *pile)
            ranks->cards[ranks->size++] = static_cast<std::uint8_t>(card.rank());
    }
}

Playout QuickGame::playOut(const Move& first, const OpponentModels& models, LineOfPlay* line)
{
    const Seat own = m_toMove;
    const int start = m_turns++;
    const auto held =
        static_cast<int>(std::ranges::find(m_hands[own], first.card.rank()) - m_hands[own].begin());
    assert(held < m_handSizes[own]);
    if (first.isCover)
        lose(own, held);
    else
        play(held, m_config.powerOf(first.card), View{m_config, m_total}.totalAfter(first));
    if (line)
        note(*line, first.isCover ? Turn::Covered : Turn::Played, first.card.rank());
    m_toMove = first.target.value_or(next(own));

    for (; m_playersLeft > 1 && m_handSizes[own] > 0 && m_turns < turnLimit;
         m_toMove = next(m_toMove)) {
        const OpponentModel& model = *models[m_toMove];
        int best = 0;
        for (int place = 0; place < handSize; ++place)
            best = std::max(best, model.play(m_total, m_hands[m_toMove][place]).priority * handSize
                                      + place);
        const int place = best % handSize;
        const int rank = m_hands[m_toMove][place];
        const OpponentModel::Play& chosen = model.play(m_total, rank);

        Turn turn = Turn::Played;
        if (chosen.priority >= OpponentModel::playable) {
            play(place, chosen.power, m_total + chosen.change);
        } else if (m_config.cover) {
            turn = Turn::Covered;
            lose(m_toMove, place);
        } else {
            turn = Turn::Stuck;
            m_handSizes[m_toMove] = 0;
            --m_playersLeft;
        }
        m_turns += turn == Turn::Stuck ? 0 : 1;
        if (line)
            note(*line, turn, rank);
    }
    const int ending = m_playersLeft == 1 ? Playout::win : Playout::win / 2;
    return {m_handSizes[own] > 0 ? ending : 0, m_turns - start};
}

void QuickGame::note(LineOfPlay& line, Turn turn, int rank) const
{
    const Text card =
        rank == Joker ? Text("a joker") : Text::plain(PlayingCard(rank, Suit::Clubs).rankLabel());
    const std::array phrases{Text("plays %1, and the total is %2"), Text("covers %1"),
                             Text("has no card to play, and is out")};
    const Text phrase = phrases.at(static_cast<std::size_t>(turn)).arg(card).arg(m_total);
    line.push_back({m_toMove, {.notation = {}, .label = {}, .phrase = phrase}});
}

Seat QuickGame::next(Seat seat) const
{
    do {
        seat += m_direction;
        seat = seat < 0 ? m_config.seats - 1 : seat == m_config.seats ? 0 : seat;
    } while (m_handSizes[seat] == 0);
    return seat;
}

void QuickGame::play(int place, Power power, int total)
{
    m_total = power == Power::MakeHundred ? limit : total;
    m_direction = power == Power::Reverse ? -m_direction : m_direction;
    if (power == Power::Steal) {
        const Seat victim = next(m_toMove);
        lose(victim, below(m_handSizes[victim]));
    }

    m_played.cards[m_played.size++] = m_hands[m_toMove][place];
    if (m_pile.size == 0) {
        for (; m_played.size > 0; --m_played.size) {
            const int spot = below(++m_pile.size);
            m_pile.cards[m_pile.size - 1] = m_pile.cards[spot];
            m_pile.cards[spot] = m_played.cards[m_played.size - 1];
        }
    }
    m_hands[m_toMove][place] = m_pile.cards[--m_pile.size];
}

void QuickGame::lose(Seat seat, int place)
{
    assert(place >= 0 && place < m_handSizes[seat]);
    const int last = --m_handSizes[seat];
    m_hands[seat][place] = m_hands[seat][last];
    m_hands[seat][last] = 0;
    m_playersLeft -= last == 0 ? 1 : 0;
}

} // namespace glasstable::kartu100
