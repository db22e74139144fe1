#pragma once

#include "core/base/bounded_list.h"
#include "core/match/seat.h"
#include "core/tolak/money.h"

#include <optional>

namespace glasstable::tolak {

/// Counted from 0; people and notation count from 1.
using Box = int;

inline constexpr int chapterCount = 5;
inline constexpr int millisecondsABox = 400;

/// In the order of the option's choices.
enum class Mode : std::uint8_t { Plain, Cerita, Duel, Redenominasi, Mystery, Pesta, Arena };

/// The advice that a story has introduced so far, a piece a chapter.
enum class Tool : std::uint8_t { MoneyTree = 1, Grid, PrunedGrid, Solver };

struct Config {
    Mode mode = Mode::Plain;
    Formula formula = {};
    int chapter = 1;
    int seconds = 15;

    int decimals() const { return mode == Mode::Redenominasi ? 2 : 0; }
    Text money(Money amount) const { return inRupiah(amount, decimals()); }
    bool has(Tool tool) const { return mode != Mode::Cerita || chapter >= static_cast<int>(tool); }
    /// For every mode but Mystery, which draws its own.
    Board board() const;

    bool operator==(const Config&) const = default;
};

struct Move {
    enum class Kind : std::uint8_t {
        Hold,
        Open,
        OfferN,
        OfferAmount,
        Accept,
        Reject,
        Timeout,
        Deal
    };

    Kind kind = Kind::Accept;
    /// A box, an n, or an amount.
    std::int64_t number = 0;

    bool operator==(const Move&) const = default;
};

using MoveList = BoundedList<Move, boxCount + 1>;
using Values = BoundedList<Money, boxCount>;

enum class Phase : std::uint8_t { Hold, Open, Offer, Answer, Over };

struct Offer {
    Money amount = 0;
    /// How many boxes had been opened.
    int opened = 0;

    bool operator==(const Offer&) const = default;
};

struct Contestant {
    std::optional<Box> box = {};
    /// The offer that was accepted.
    std::optional<Money> took = {};

    bool operator==(const Contestant&) const = default;
};

/// How one contestant's game ended.
struct Verdict {
    /// Against the banker.
    Result result = Result::Draw;
    /// Taken home.
    Money money = 0;

    bool operator==(const Verdict&) const = default;
};

/// No seat sees inside a closed box, so a view differs from a state by those and by `secret`.
struct View {
    Config config;
    Board board{};
    /// By box; 0 where it is not known.
    std::array<Money, boxCount> contents{};
    BoundedList<Box, boxCount> opened{};
    BoundedList<Offer, roundCount> offers{};
    /// By seat.
    std::array<Contestant, 2> contestants{};
    Phase phase = Phase::Hold;
    Seat toMove = 0;
    /// In Pesta, whether seat 0 accepts, while seat 1 has yet to answer.
    std::optional<bool> secret = {};
    /// In a duel's second game, how the first one ended for seat 0.
    std::optional<Verdict> firstGame = {};

    /// In Pesta both seats are contestants, and the house makes the offers.
    bool isContestant(Seat seat) const
    {
        return config.mode == Mode::Pesta || seat == contestant();
    }
    Seat contestant() const { return firstGame ? 1 : 0; }
    int closedCount() const { return boxCount - static_cast<int>(opened.size()); }
    /// Lowest first, as they stood when so many boxes had been opened.
    Values closedAfter(int openedCount) const;
    Values closed() const { return closedAfter(static_cast<int>(opened.size())); }
    bool isFree(Box box) const;
    /// The round of the offer that is on the table, or else of the next one.
    int round() const;
    Money offerFor(int n) const;
    /// Rejecting the offer that is on the table, or else the next one, ends the game.
    bool isLastOffer() const { return config.mode == Mode::Arena || round() == roundCount; }
    /// Seat 0 has answered, and seat 1 has not.
    bool awaitsSecondAnswer() const;
    bool awaitsSecondGame() const
    {
        return phase == Phase::Over && config.mode == Mode::Duel && !firstGame;
    }
    bool isOver() const { return phase == Phase::Over && !awaitsSecondGame(); }
    /// Only once the boxes have been opened at the end.
    Verdict verdict(Seat seat) const;

    bool operator==(const View&) const = default;
};

struct State : View {};

/// The paper's amount, held below the middle closed value, so that accepting never wins more than
/// half the time. At the last of two boxes it is also held above the lower one.
Money cappedOffer(const View& view, int n);

} // namespace glasstable::tolak
