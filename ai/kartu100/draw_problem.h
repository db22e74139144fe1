#pragma once

#include "ai/kartu100/quick_game.h"
#include "ai/trace/tree/tree_trace.h"

namespace glasstable::kartu100 {

/// One seat's next few turns, as a ChanceProblem. That seat is MAX, and the rest is chance:
///
/// - After playing a card, the seat draws one of the cards that it has not seen.
/// - On each of its turns, an opponent holds a new random hand of those cards, and plays it as
///   `defensive` would. This model ignores that real opponents save their special cards.
///
/// Suits do not matter, so there is one outcome for each rank.
class DrawProblem {
public:
    struct Position {
        /// What the seat would know.
        View view;
        /// A move of the seat's that is waiting for its draw. The view does not show it yet.
        std::optional<kartu100::Move> awaitingDraw = {};
    };

    struct Move {
        enum class Kind : std::uint8_t { Choice, Draw, Reply, Stuck };

        Kind kind = Kind::Choice;
        Seat seat = 0;
        /// The seat's choice, or the opponent's reply. A draw uses only the card.
        kartu100::Move play = {};
        /// The card that an opponent's joker takes from the seat.
        PlayingCard robbed = {};
        double probability = 1;

        auto operator<=>(const Move&) const = default;
    };

    DrawProblem(const Config& config, Seat seat);

    bool isOver(const Position& position) const;
    Mover moverAt(const Position& position) const;
    std::vector<Move> moves(const Position& position) const;
    static double probability(const Position& /*position*/, const Move& outcome)
    {
        return outcome.probability;
    }
    Position after(const Position& position, const Move& move) const;
    /// Returns 1 for a win and 0 for a loss. In between, it returns the seat's share of the
    /// strength of all the hands, as an estimate of its chance of winning.
    double evaluate(const Position& position) const;

    static MoveName name(const Move& move);
    void describe(const Position& root, TreeTrace& tree) const;
    static Text reason(const TreeTrace& tree);

private:
    std::vector<Move> draws(const View& view, PlayingCard played) const;
    std::vector<Move> replies(const View& view) const;
    void addReply(const View& view, PlayingCard card, double chance, std::vector<Move>& all) const;

    Seat m_seat;
    OpponentModel m_opponent;
};

} // namespace glasstable::kartu100
