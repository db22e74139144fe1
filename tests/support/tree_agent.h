#pragma once

#include "tests/support/agent_kit.h"

namespace glasstable::test {

/// Writes a search for typed trees, and returns it as an agent. Each word of `variants` changes it:
/// the name of a test tree plants the mistake that the tree exposes, and the others are correct.
inline std::string treeAgent(const AgentKit& kit, const std::string& variants)
{
    kit.write("searcher.py", R"(import math, sys
from glasstable import Answer, run
from traces import Tree

HAS = set(sys.argv[1:]).__contains__
DEPTH = 2 if HAS("shallow") else 3
seats, shared = [], {}


def expected(state, move, depth):
    outcomes = state.outcomes(move)
    weights = [1 / len(outcomes) if HAS("unequal-odds") else each[0] for each in outcomes]
    return sum(weight * search(each[1], move, depth, -math.inf, math.inf)[0]
               for weight, each in zip(weights, outcomes))


def search(state, move, depth, alpha, beta):
    if depth == DEPTH or (state.actor is None and not HAS("early-end")):
        tree.enter(move, "leaf", alpha, beta)
        value = float(state.view["values"][seats[0] if HAS("second-seat") else seats[-1]])
        value = -value if HAS("leaf-side") and depth % 2 else value
        return tree.leave(value / 10 if HAS("scaled") else value), None
    is_max = depth % 2 == 0 if HAS("extra-turn") or HAS("early-end") else state.actor == seats[-1]
    tree.enter(move, "max" if is_max else "min", alpha, beta)
    is_max = is_max or HAS("min-node")
    moves = state.moves[::-1] if HAS("reversed") else state.moves
    moves = moves[:2] if HAS("last-move") else moves
    best, choice = -math.inf if is_max else math.inf, None
    if HAS("fail-hard"):
        best = alpha if is_max else beta
    if HAS("all-negative") and is_max:
        best = 0
    for tried, reply in enumerate(moves, start=1):
        if HAS("expectimax"):
            value = expected(state, reply, depth + 1)
        else:
            value = search(state.apply(reply), reply, depth + 1, alpha, beta)[0]
        if (value > best or HAS("equal-bound") and value == best) if is_max else value < best:
            best, choice = value, reply
        alpha, beta = (max(alpha, best), beta) if is_max else (alpha, min(beta, best))
        if HAS("shared-bounds") and depth == 1:
            beta = shared["beta"] = min(beta, shared.get("beta", beta))
        if beta <= alpha + (1 if HAS("near-cut") else 0) and not HAS("minimax"):
            tree.prune(moves[tried:])
            break
    return tree.leave(best), choice


def decide(request):
    global tree
    seats.append(request.seat)
    shared.clear()
    tree = Tree(request.view, DEPTH, levels=1 if HAS("one-level") else 3)
    choice = search(request.sample(), None, 0, -math.inf, math.inf)[1]
    if choice is None and not HAS("all-lost"):
        choice = request.moves[0]
    return Answer(choice, [tree] if HAS("traced") else [])


run(decide)
)");
    return kit.python("searcher.py") + " " + variants;
}

} // namespace glasstable::test
