#include "ai/triad/agents.h"
#include "ai/triad/problem.h"
#include "ai/triad/solver.h"
#include "core/triad/rules.h"

#include <cstdlib>

namespace glasstable::triad {
namespace {

constexpr std::array coachedSides{Top, Right, Bottom, Left};

Text nameOfCardAt(const State& state, Cell cell)
{
    const NamedCard* named = findInSet(state.board.cards[cell], state.config.imported);
    return named ? Text("%1").arg(named->name) : Text("the card %1").arg(placeName(cell));
}

Text nameOfSide(Side side)
{
    return std::array{Text("top side"), Text("right side"), Text("bottom side"), Text("left side")}
        .at(side);
}

/// Names the cards that changed sides between two states.
std::vector<Text> flippedBetween(const State& before, const State& after)
{
    std::vector<Text> names;
    for (Cell cell = 0; cell < cellCount; ++cell) {
        if (before.board.isEmpty(cell) || before.board.owner(cell) == after.board.owner(cell))
            continue;
        names.push_back(nameOfCardAt(before, cell));
    }
    return names;
}

Text joinedWithAnd(std::vector<Text> names)
{
    if (names.size() < 2)
        return Text::list(names);
    const Text last = names.back();
    names.pop_back();
    return Text("%1 and %2").arg(Text::list(names)).arg(last);
}

/// Says how easily the card that was just played can be attacked, which needs no hidden card.
Text exposureOf(const Board& board, Cell cell)
{
    std::optional<Side> weakest;
    for (const Side side : coachedSides) {
        const Cell next = neighbour(cell, side);
        if (next != wall && board.isEmpty(next)
            && (!weakest || board.strength(cell, side) < board.strength(cell, *weakest)))
            weakest = side;
    }
    if (!weakest)
        return Text("No empty cell is left beside your card.");
    return Text("The weakest side that your card leaves open is its %1, with rank %2.")
        .arg(nameOfSide(*weakest))
        .arg(board.strength(cell, *weakest));
}

/// Says whether the player to move can flip a card that the opponent has just taken.
Text recaptureOf(const State& state, Cell cell)
{
    if (state.board.isFull())
        return {};
    for (const Move& move : Problem::moves(state)) {
        if (Problem::after(state, move).board.owner(cell) == state.toMove)
            return Text("You can win it back with %1.")
                .arg(TriadRules::describe(state.config, move));
    }
    return Text("You cannot win it back on your next move.");
}

/// Names the open side that an answer beats, if there is one. `from` is the answer's cell.
Text weaknessUsedBy(const State& before, const State& after, Cell from)
{
    for (const Side side : coachedSides) {
        const Cell cell = neighbour(from, side);
        if (cell == wall || before.board.isEmpty(cell)
            || before.board.owner(cell) == after.board.owner(cell))
            continue;
        const Side open = coachedSides.at((side + 2) % coachedSides.size());
        const int attack = after.board.strength(from, side);
        const int defence = after.board.strength(cell, open);
        if (attack > defence)
            return Text::sentences({Text("The %1 of %2 is open, and %3 beats its %4.")
                                        .arg(nameOfSide(open))
                                        .arg(nameOfCardAt(after, cell))
                                        .arg(attack)
                                        .arg(defence),
                                    recaptureOf(after, cell)});
    }
    return {};
}

Text finalScoreOf(const State& end, Seat seat)
{
    return Text("The game ends %1 to %2.").arg(end.cardsOf(seat)).arg(end.cardsOf(opponent(seat)));
}

/// Plays the rest of the game perfectly, and says which cards `seat` wins and loses in it.
Text outlookOf(State state, Seat seat)
{
    if (state.board.isFull())
        return finalScoreOf(state, seat);
    const Job job;
    Solver solver(state, job);
    const int value = solver.value();
    const MoveList moves = solver.promisingMoves();
    const Move best =
        *std::ranges::find_if(moves, [&](const Move& move) { return solver.reaches(move, value); });
    std::array<std::vector<Text>, 2> flips;
    for (const Move& move : solver.lineFrom(best, value)) {
        const State next = Problem::after(state, move);
        for (const Text& name : flippedBetween(state, next))
            flips.at(state.toMove).push_back(name);
        state = next;
    }
    const auto inWords = [](const std::vector<Text>& names) {
        return names.empty() ? Text("no more cards") : joinedWithAnd(names);
    };
    return Text::sentences({Text("In a perfect finish, you flip %1, and lose %2.")
                                .arg(inWords(flips.at(seat)))
                                .arg(inWords(flips.at(opponent(seat)))),
                            finalScoreOf(state, seat)});
}

Text describeFlips(const Observation& observation, const std::string& move,
                   const std::string& reply)
{
    // A flip does not depend on the hidden cards, so any determinization will do.
    const Determinizations sample(observation.view->as<View>(), 1, observation.seed);
    const State& before = sample.states.front();
    const Move played = TriadRules::parse(move);
    const State after = Problem::after(before, played);
    const Text won = joinedWithAnd(flippedBetween(before, after));
    const Text gain =
        won.isEmpty() ? Text("This move flips no card.") : Text("This move flips %1.").arg(won);
    if (after.board.isFull())
        return Text::sentences({gain, finalScoreOf(after, before.toMove)});
    if (reply.empty())
        return Text::sentences({gain, exposureOf(after.board, played.cell)});

    const Move answer = TriadRules::parse(reply);
    const State answered = Problem::after(after, answer);
    const Text lost = joinedWithAnd(flippedBetween(after, answered));
    const Text response = (lost.isEmpty() ? Text("%1's best answer, %2, flips no card.")
                                          : Text("%1's best answer, %2, flips %3."))
                              .arg(TriadRules::info().seatNames[after.toMove])
                              .arg(TriadRules::describe(after.config, answer))
                              .arg(lost);
    return Text::lines(
        {Text::sentences({gain, response, weaknessUsedBy(after, answered, answer.cell)}),
         outlookOf(answered, before.toMove)});
}

/// Both sides' cards always add up to ten, so a lead is never one card.
Text describeLeadInCards(int value)
{
    if (value == 0)
        return Text("level on cards");
    return (value > 0 ? Text("%1 cards ahead") : Text("%1 cards behind")).arg(std::abs(value));
}

} // namespace

Coach coach()
{
    return {.describeEffect = describeFlips, .describeLead = describeLeadInCards};
}

} // namespace glasstable::triad
