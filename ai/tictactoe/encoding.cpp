#include "ai/tictactoe/encoding.h"

#include "ai/encoding/encoding_adapter.h"
#include "ai/tictactoe/evaluation.h"
#include "core/tictactoe/rules.h"

namespace glasstable::tictactoe {
namespace {

struct Encoder {
    using GameRules = TicTacToeRules;

    static void observe(VectorWriter& out, const Board& board, Seat seat)
    {
        out.each({"own_marks", "The cells with your mark, row by row."}, cellCount,
                 [&](int cell) { return board.marks[cell] == seat; });
        out.each({"opponent_marks", "The cells with the opponent's mark."}, cellCount,
                 [&](int cell) { return board.marks[cell] == 1 - seat; });
        out.flag({"to_move", "It is your turn."}, GameRules::actor(board) == seat);
    }

    static constexpr const char* actionsMeaning = "The cells 1 to 9 have the ids 0 to 8.";
    static int actionCount() { return cellCount; }
    static int actionOf(const Move& move) { return move.cell; }

    static void describeMove(VectorWriter& out, const Board& board, Seat seat, const Move& move)
    {
        const auto markedBy = [&](Seat marker) {
            Board after = board;
            after.marks[move.cell] = marker;
            return after;
        };
        const Board after = markedBy(seat);
        out.flag({"wins", "The move completes a line."}, after.winningLine().has_value());
        out.flag({"blocks", "The opponent would complete a line in this cell."},
                 markedBy(1 - seat).winningLine().has_value());
        out.number({"twos", "Your lead in open lines of two marks afterwards; 0.5 is level."},
                   squashed(leadInOpenLines<2>(after, seat), 2));
        out.number({"ones", "Your lead in open lines of one mark afterwards; 0.5 is level."},
                   squashed(leadInOpenLines<1>(after, seat), 2));
    }
};

} // namespace

std::unique_ptr<const Encoding> makeEncoding(const Options& rules, int seatCount)
{
    return encodingOf<Encoder>(rules, seatCount);
}

} // namespace glasstable::tictactoe
