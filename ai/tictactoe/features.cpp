#include "ai/tictactoe/features.h"

#include "core/tictactoe/rules.h"

#include <map>

namespace glasstable::tictactoe {
namespace {

std::string lettersOf(const AnyView& view)
{
    std::string letters;
    for (const std::optional<Seat>& mark : view.as<Board>().marks)
        letters += mark ? "XO"[*mark] : '.';
    return letters;
}

std::string lettersAfter(std::string letters, int cell)
{
    letters[cell] = std::ranges::count(letters, '.') % 2 == 1 ? 'X' : 'O';
    return letters;
}

/// A move is known by the board that it makes, its afterstate, so all ways there share one value.
std::string features(const AnyView& view, std::string_view move)
{
    return lettersAfter(lettersOf(view), TicTacToeRules::parse(move).cell);
}

Text describeBoard(const AnyView& view)
{
    return Text::plain(lettersOf(view).insert(6, " / ").insert(3, " / "));
}

ValuePicture picture(const Options& /*rules*/)
{
    const std::vector<std::pair<Text, std::string>> boards{
        {Text("X opens"), "........."},
        {Text("O answers the centre"), "....X...."},
        {Text("O answers a corner"), "X........"},
        {Text("O must block"), "X.X.O...."},
        {Text("X must block"), "O.O.X...X"},
        {Text("X can win"), "X.O.X.O.."}};
    ValueMap map{{}, Text("Each empty cell shows the Q-value of playing there.")};
    std::map<std::string, std::vector<int>, std::less<>> slotsOf;
    for (const auto& [title, letters] : boards) {
        map.panels.push_back({title, side});
        for (int cell = 0; cell < cellCount; ++cell) {
            ValueMap::Cell shown;
            if (letters[cell] == '.')
                slotsOf[lettersAfter(letters, cell)].push_back(map.cellCount());
            else
                shown = {ValueMap::Cell::Kind::Label, letters.substr(cell, 1)};
            map.panels.back().cells.push_back(shown);
        }
    }
    return {map, [slotsOf](std::string_view board) {
                const auto found = slotsOf.find(board);
                return found == slotsOf.end() ? std::vector<int>() : found->second;
            }};
}

} // namespace

const Learning& learning()
{
    static const Learning description{
        features,      Text("A move's features are the board after it, row by row."),
        describeBoard, picture,
        "random",      20'000};
    return description;
}

} // namespace glasstable::tictactoe
