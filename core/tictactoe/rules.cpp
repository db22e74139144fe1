#include "core/tictactoe/rules.h"

#include "core/match/game_adapter.h"

#include <cassert>

namespace glasstable::tictactoe {

int Board::markCount() const
{
    return cellCount - static_cast<int>(std::ranges::count(marks, std::optional<Seat>()));
}

std::optional<std::array<int, side>> Board::winningLine() const
{
    for (const auto& line : lines) {
        if (marks[line[0]] && marks[line[0]] == marks[line[1]] && marks[line[0]] == marks[line[2]])
            return line;
    }
    return std::nullopt;
}

const GameInfo& TicTacToeRules::info()
{
    static const GameInfo facts{
        .id = "tictactoe",
        .title = Text("Tic-tac-toe"),
        .summary = Text("Get three in a row, in a game small enough to search to the end."),
        .algorithm = Text("Minimax"),
        .length = Text("About a minute"),
        .seatNames = {Text("X"), Text("O")},
        .options = {}};
    return facts;
}

std::optional<Seat> TicTacToeRules::actor(const State& state)
{
    if (state.markCount() == cellCount || state.winningLine())
        return std::nullopt;
    return state.markCount() % 2;
}

void TicTacToeRules::legal(const State& state, MoveList& moves)
{
    moves.clear();
    if (!actor(state))
        return;
    for (int cell = 0; cell < cellCount; ++cell) {
        if (!state.marks[cell])
            moves.append({cell});
    }
}

void TicTacToeRules::apply(State& state, const Move& move, Chance& /*chance*/,
                           EventLog<Event> events)
{
    assert(whyIllegal(state, move).isEmpty());
    const Seat mover = state.markCount() % 2;
    state.marks[move.cell] = mover;
    if (events)
        events->push_back({mover, move});
}

Outcome TicTacToeRules::outcome(const State& state)
{
    const auto line = state.winningLine();
    Outcome ending;
    for (const Seat seat : {0, 1}) {
        if (!line)
            ending.seats.push_back({Result::Draw, 0});
        else if (state.marks[line->front()] == seat)
            ending.seats.push_back({Result::Win, 1});
        else
            ending.seats.push_back({Result::Loss, -1});
    }
    return ending;
}

Text TicTacToeRules::whyIllegal(const View& view, const Move& move)
{
    if (!actor(view))
        return Text("The game is over.");
    return view.marks[move.cell] ? Text("That cell is taken. Choose an empty one.") : Text();
}

const Game& game()
{
    static const GameAdapter<TicTacToeRules> adapter;
    return adapter;
}

} // namespace glasstable::tictactoe
