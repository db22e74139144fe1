#include "core/base/strings.h"
#include "core/tictactoe/rules.h"

#include <nlohmann/json.hpp>

namespace glasstable::tictactoe {

Board TicTacToeRules::fromPosition(const Config& /*config*/, const JsonField& position,
                                   Chance& /*chance*/)
{
    position.allowOnly({"board"});
    if (!position.find("board"))
        return {};
    const JsonField field = position["board"];
    std::string letters = lowerCase(field.toString());
    std::erase(letters, ' ');
    if (letters.size() != cellCount || letters.find_first_not_of("xo.") != std::string::npos)
        field.refuse(Text("Write nine cells, each X, O or a full stop, as in \"XO. .X. ...\"."));

    Board board;
    std::array<Board, 2> marksOf;
    for (int cell = 0; cell < cellCount; ++cell) {
        if (const Seat seat = letters[cell] == 'x' ? 0 : 1; letters[cell] != '.')
            board.marks[cell] = marksOf[seat].marks[cell] = seat;
    }
    const int nextSeat = marksOf[0].markCount() - marksOf[1].markCount();
    if (nextSeat != 0 && nextSeat != 1)
        field.refuse(Text("X moves first, so X must have as many marks as O, or one more."));
    if (marksOf[nextSeat].winningLine())
        field.refuse(Text("This board has a move that was made after the game was won."));
    return board;
}

Json TicTacToeRules::toJson(const View& view)
{
    std::string letters;
    for (const std::optional<Seat>& mark : view.marks)
        letters += mark ? "XO"[*mark] : '.';
    return {{"board", letters}};
}

Json TicTacToeRules::toJson(const Event& event)
{
    return {{"type", "marked"}, {"seat", event.seat}, {"cell", event.move.cell + 1}};
}

std::string TicTacToeRules::format(const Move& move)
{
    return std::to_string(move.cell + 1);
}

Move TicTacToeRules::parse(std::string_view text)
{
    const int number = parseInteger<int>(trimmed(text)).value_or(0);
    if (number < 1 || number > cellCount)
        throw InputError(
            Text("\"%1\" is not a move. Write a cell from 1 to 9.").arg(excerpt(text)));
    return {number - 1};
}

Text TicTacToeRules::describe(const Move& move)
{
    return Text("cell %1").arg(move.cell + 1);
}

Text TicTacToeRules::describe(const Event& event)
{
    return Text("%1 takes cell %2.").arg(info().seatNames[event.seat]).arg(event.move.cell + 1);
}

} // namespace glasstable::tictactoe
