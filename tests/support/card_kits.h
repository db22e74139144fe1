#pragma once

#include "core/capsa/rules.h"
#include "core/kartu100/rules.h"

// The conformance suite's kits for the playing-card games.
namespace glasstable::test {

struct KartuKit {
    using State = kartu100::State;

    /// The cards that `seat` cannot see. With no seat, this includes every hand.
    static std::vector<PlayingCard*> secrets(State& state, std::optional<Seat> seat)
    {
        std::vector<PlayingCard*> found;
        const auto add = [&found](auto& cards) {
            for (PlayingCard& card : cards)
                found.push_back(&card);
        };
        add(state.drawPile);
        for (Seat other = 0; other < state.config.seats; ++other) {
            if (other != seat) {
                add(state.hands[other]);
                add(state.lost[other]);
            }
        }
        return found;
    }

    static std::vector<PlayingCard> cards(State state)
    {
        std::vector<PlayingCard> all(state.played.begin(), state.played.end());
        for (const PlayingCard* card : secrets(state, std::nullopt))
            all.push_back(*card);
        std::ranges::sort(all);
        return all;
    }

    static State swapUnseen(State state, Seat seat, Rng& rng)
    {
        const std::vector<PlayingCard*> unseen = secrets(state, seat);
        for (PlayingCard* card : unseen)
            std::swap(*card, *unseen[rng.below(unseen.size())]);
        return state;
    }

    /// A stuck player covers a card face down.
    static bool isMoveSecret(const State& state) { return state.isStuck(); }

    static std::vector<std::string> strayMoves(const State& state)
    {
        std::vector<std::string> moves{"KS", "JB", "7C>1"};
        for (const PlayingCard card : state.hands[state.toMove]) {
            for (const char* ending : {"", "+20", "-10", "+1", "-1", ">0", ">7"})
                moves.push_back(card.notation() + ending);
            moves.push_back("cover " + card.notation());
        }
        return moves;
    }

    static std::vector<std::string> agents(const State& /*state*/)
    {
        return {"random",          "defensive",      "aggressive", "saver", "expectimax:depth=2",
                "mcts:playouts=3", "expert:effort=1"};
    }
};

struct CapsaKit {
    using State = capsa::State;

    static void shorten(Options& rules, Rng& rng)
    {
        rules.set("deals", std::to_string(1 + rng.below(2)));
    }

    /// With fewer than four players each deal uses different cards, so only counts are compared.
    static std::pair<int, int> cards(const State& state)
    {
        capsa::Cards all = state.played | state.toBeat.cards;
        int sum = capsa::sizeOf(state.played) + state.toBeat.size();
        for (const capsa::Cards hand : state.hands) {
            all |= hand;
            sum += capsa::sizeOf(hand);
        }
        return {capsa::sizeOf(all), sum};
    }

    static State swapUnseen(State state, Seat seat, Rng& rng)
    {
        std::vector<PlayingCard> unseen = capsa::listOf(
            capsa::wholeDeck & ~(state.hands[seat] | state.played | state.toBeat.cards));
        shuffle(unseen, rng);
        for (Seat other = 0; other < state.config.seats; ++other) {
            const int size = capsa::sizeOf(state.hands[other]);
            if (other != seat) {
                state.hands[other] = capsa::setOf(std::span(unseen).last(size));
                unseen.resize(unseen.size() - size);
            }
        }
        return state;
    }

    /// Every group of one to six neighbouring cards in the hand.
    static std::vector<std::string> strayMoves(const State& state)
    {
        std::vector<std::string> moves{"pass", "deal", "3D", "2H 2S"};
        const std::vector<PlayingCard> hand = capsa::listOf(state.hands[state.toMove]);
        for (std::size_t first = 0; first < hand.size(); ++first) {
            for (std::size_t size = 1; size <= 6 && first + size <= hand.size(); ++size)
                moves.push_back(capsa::CapsaRules::format(
                    {capsa::setOf(std::span(hand).subspan(first, size))}));
        }
        return moves;
    }

    static std::vector<std::string> agents(const State& /*state*/)
    {
        return {"random",
                "plain",
                "alternative:generations=3,crossover=uniform",
                "genetic:generations=3,population=7,selection=tournament,crossover=two_point",
                "mcts:playouts=8",
                "expert:effort=1"};
    }
};

} // namespace glasstable::test
