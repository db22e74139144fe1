#include "ai/teaching/trees/tree_suite.h"

namespace glasstable {

const std::vector<TestTree>& testTrees()
{
    static const std::vector<TestTree> trees{
        {"min-node", Text("The opponent's best reply"),
         Text("The search expects the opponent to help it. A MIN node must take the lowest value "
              "among its children."),
         TypedTree::read("((2 9 6) (5 4 7) (14 3 8))")},
        {"all-negative", Text("Every move is bad"),
         Text("The best value so far starts at 0, so no negative value replaces it. Start at −∞ in "
              "a MAX node, and at +∞ in a MIN node."),
         TypedTree::read("((-7 -2) (-4 -3) (-9 -5))")},
        {"last-move", Text("The last move matters"),
         Text("The loop over the moves ends too soon. Check its range, and that the return "
              "statement is not inside the loop."),
         TypedTree::read("((5 6 1) (7 8 2) (4 9 3))")},
        {"early-end", Text("The game ends early"),
         Text("The search stops only at its depth limit, so a finished game counts as a node with "
              "no moves. Also stop when nobody is to move."),
         TypedTree::read("(1 ((4 2) (6 5)) (3 (9 8)))")},
        {"leaf-side", Text("Leaves at two depths"),
         Text("A leaf is scored for the wrong side at some depths. Minimax scores every leaf for "
              "MAX, and negamax scores it for the side whose turn it would be."),
         TypedTree::read("((4 5) ((8 9) (7 6)) (3 9))")},
        {"shared-bounds", Text("Each node has its own bounds"),
         Text("α and β are shared between nodes, so one branch's β cuts off the next branch. Pass "
              "them as arguments, and change only α at MAX and only β at MIN."),
         TypedTree::read("(((3 1) (5 4)) ((2 6) (7 8)) ((9 7) (4 1)))")},
        {"near-cut", Text("Almost a cut-off"),
         Text("A cut-off comes while the window is still open. Cut only when β ≤ α."),
         TypedTree::read("((5 2 5) (4 7) (5 1 5))")},
        {"equal-bound", Text("A bound that looks like a tie"),
         Text("An equal value replaces the best move, although after a cut-off it is only an upper "
              "bound. Replace the best move only with a strictly better one."),
         TypedTree::read("((5 1 5) (5 6) (5 2 5))")},
        {"second-seat", Text("Playing as MIN"),
         Text("The search always plays for seat 0. Read the seat from every request, and score "
              "each leaf for that seat."),
         TypedTree::read("min((7 8) (1 5) (9 4))")},
        {"extra-turn", Text("Two turns in a row"),
         Text("The search assumes that the players alternate. That is right in some games, but "
              "in others it must ask the state who is to move."),
         TypedTree::read("max(min(4 5) max(1 9) min(3 8))"), true},
        {"all-lost", Text("Every move loses"),
         Text("No move beats the starting value of −∞, so the search returns no move. If your "
              "evaluation can be infinite, start with the first move as the best."),
         TypedTree::read("((-inf 3) (2 -inf))"), true},
        {"unequal-odds", Text("Unequal probabilities"),
         Text("A chance node is not weighted. Multiply each outcome's value by its probability, "
              "and add the products."),
         TypedTree::read("max(chance(0.9*1 0.1*20) chance(0.25*0 0.75*6) chance(0.5*3 0.5*4))")}};
    return trees;
}

} // namespace glasstable
