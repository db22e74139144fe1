#include "ai/learning/grid_world.h"

#include "ai/learning/parameters.h"
#include "ai/trace/learning/learning_narrator.h"
#include "core/base/input_error.h"
#include "core/base/strings.h"

namespace glasstable {
namespace {

using Ground = GridWorld::Ground;

constexpr int directionCount = ValueMap::directionCount;

/// The key of a move in the table is its slot in the picture.
std::string keyOfMove(int cell, int direction)
{
    return std::to_string(cell * directionCount + direction);
}

GridWorld::Cell readCell(std::string_view word)
{
    const std::string letter = lowerCase(word);
    if (letter == "." || letter == "s")
        return {};
    if (letter == "#")
        return {Ground::Wall};
    if (letter == "c" || letter == "g")
        return {letter == "c" ? Ground::Cliff : Ground::Goal};
    const std::optional<double> reward = parseReal(word);
    if (!reward || std::abs(*reward) > GridWorld::maxReward)
        throw InputError(
            Text("\"%1\" is not a cell. Write a full stop, S, #, C, G or a reward from "
                 "-%2 to %2, with spaces between the cells.")
                .arg(excerpt(word))
                .arg(GridWorld::maxReward));
    return {Ground::Exit, *reward};
}

std::vector<std::vector<std::string>> wordsOfRows(std::string_view typed)
{
    constexpr std::size_t maxBytes = 10'000;
    std::string text(typed.substr(0, maxBytes));
    std::ranges::replace(text, '/', '\n');
    std::ranges::replace(text, '\t', ' ');
    std::vector<std::vector<std::string>> rows;
    for (const std::string_view line : split(text, '\n')) {
        if (line.empty())
            continue;
        std::vector<std::string>& row = rows.emplace_back();
        for (const std::string_view word : split(line, ' ')) {
            if (!word.empty())
                row.emplace_back(word);
        }
    }
    if (typed.size() > maxBytes || rows.empty() || rows.size() > GridWorld::maxHeight
        || rows.front().size() > GridWorld::maxWidth)
        throw InputError(Text("A grid has 1 to %1 rows, each of 1 to %2 cells.")
                             .arg(GridWorld::maxHeight)
                             .arg(GridWorld::maxWidth));
    return rows;
}

bool canReachAnEnd(const GridWorld& world)
{
    std::vector<int> reached{world.start};
    for (std::size_t index = 0; index < reached.size(); ++index) {
        if (world.isTerminal(reached[index]))
            return true;
        for (int direction = 0; direction < directionCount; ++direction) {
            const int next = world.neighbour(reached[index], direction);
            if (world.cells[next].ground != Ground::Cliff && std::ranges::count(reached, next) == 0)
                reached.push_back(next);
        }
    }
    return false;
}

ValueMap::Cell pictureOf(const GridWorld::Cell& cell, bool isStart)
{
    using Kind = ValueMap::Cell::Kind;
    if (cell.ground == Ground::Open)
        return {Kind::Values, isStart ? "S" : ""};
    if (cell.ground == Ground::Wall)
        return {Kind::Wall};
    if (cell.ground == Ground::Exit)
        return {Kind::Label,
                Wording().spell(Number::withSign(cell.reward, briefNumber(cell.reward).decimals))};
    return {cell.ground == Ground::Cliff ? Kind::Wall : Kind::Label,
            cell.ground == Ground::Cliff ? "C" : "G"};
}

} // namespace

GridWorld GridWorld::parse(std::string_view text, double stepReward, double slip)
{
    checkRange(Text("The reward for a step"), stepReward, -maxReward, maxReward);
    checkRange(Text("The chance of slipping"), slip, 0, 1);
    const std::vector<std::vector<std::string>> rows = wordsOfRows(text);
    GridWorld world{
        .width = static_cast<int>(rows.front().size()), .stepReward = stepReward, .slip = slip};
    int starts = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (std::ssize(rows[row]) != world.width)
            throw InputError(Text("Row %1 from the top has %2 cells, but the first row has %3.")
                                 .arg(row + 1)
                                 .arg(rows[row].size())
                                 .arg(world.width));
        for (const std::string& word : rows[row]) {
            if (isSameWord(word, "s")) {
                world.start = static_cast<int>(world.cells.size());
                ++starts;
            }
            world.cells.push_back(readCell(word));
        }
    }
    if (starts != 1)
        throw InputError(Text("Mark exactly one cell as the start, with S."));
    if (!canReachAnEnd(world))
        throw InputError(Text("No episode could end. Add a goal G, or an exit such as +1, that can "
                              "be reached from the start."));
    return world;
}

bool GridWorld::isTerminal(int cell) const
{
    return cells[cell].ground == Ground::Goal || cells[cell].ground == Ground::Exit;
}

int GridWorld::neighbour(int cell, int direction) const
{
    const int column = cell % width + std::array{0, 1, 0, -1}.at(direction);
    const int row = cell / width + std::array{-1, 0, 1, 0}.at(direction);
    if (column < 0 || column >= width || row < 0 || row >= height())
        return cell;
    const int next = row * width + column;
    return cells[next].ground == Ground::Wall ? cell : next;
}

std::string GridWorld::nameOf(int cell) const
{
    return "(" + std::to_string(cell % width + 1) + "," + std::to_string(height() - cell / width)
           + ")";
}

ValuePicture GridWorld::picture() const
{
    ValueMap::Panel panel{{}, width};
    for (int cell = 0; cell < std::ssize(cells); ++cell)
        panel.cells.push_back(pictureOf(cells[cell], cell == start));
    for (int column = 1; column <= width; ++column)
        panel.columns.push_back(Text::plain(std::to_string(column)));
    for (int row = height(); row >= 1; --row)
        panel.rows.push_back(Text::plain(std::to_string(row)));
    return {{{panel},
             Text("Each triangle is the Q-value of a move, and an arrow marks the best move. A "
                  "small cell shows only its highest value."),
             directionCount},
            [](std::string_view key) { return std::vector{parseInteger<int>(key).value()}; }};
}

const std::vector<GridExample>& gridExamples()
{
    static const std::vector<GridExample> examples{
        {"4x3",
         Text("The 4 × 3 world"),
         ". . . +1\n. # . -1\nS . . .",
         -0.04,
         0.2,
         {0.05, 1, 0.5, true},
         50'000},
        {"cliff",
         Text("The cliff walk"),
         ". . . . . . . . . . . .\n. . . . . . . . . . . .\n. . . . . . . . . . . .\n"
         "S C C C C C C C C C C G",
         -1,
         0,
         {0.5, 1, 0.1},
         500}};
    return examples;
}

void GridEnvironment::start()
{
    m_rng = Rng(episode().seed);
    m_steps = 0;
    m_rewards = 0;
    enter(m_world.start);
}

double GridEnvironment::take(std::size_t action)
{
    auto direction = static_cast<int>(action);
    if (happens(m_world.slip, m_rng))
        direction = (direction + (m_rng.below(2) == 0 ? 1 : directionCount - 1)) % directionCount;
    const int next = m_world.neighbour(m_cell, direction);
    const GridWorld::Cell& entered = m_world.cells[next];
    double reward = entered.ground == Ground::Exit ? entered.reward : m_world.stepReward;
    if (entered.ground == Ground::Cliff)
        reward = GridWorld::cliffReward;
    enter(entered.ground == Ground::Cliff ? m_world.start : next);
    ++m_steps;
    m_rewards += reward;
    return reward;
}

/// A policy may walk in circles for ever. A test stops sooner, as it cannot learn its way out.
bool GridEnvironment::isCutShort() const
{
    constexpr int stepsForEachCell = 100;
    constexpr int testStepsForEachCell = 4;
    return m_steps >= std::ssize(m_world.cells)
                          * (episode().isTest ? testStepsForEachCell : stepsForEachCell);
}

Text GridEnvironment::actionName(std::size_t action) const
{
    return std::array{Text("move up"), Text("move right"), Text("move down"), Text("move left")}.at(
        action);
}

void GridEnvironment::enter(int cell)
{
    m_cell = cell;
    std::vector<std::string> keys;
    for (int direction = 0; direction < directionCount && !m_world.isTerminal(cell); ++direction)
        keys.push_back(keyOfMove(cell, direction));
    setActions(std::move(keys));
}

} // namespace glasstable
