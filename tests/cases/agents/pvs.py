"""Negamax with null-window searches, a transposition table and iterative deepening."""
import json
import math

from glasstable import Answer, run
from traces import Tree

DEPTH = 4
table = {}


def evaluate(state, seat, ply):
    if state.results:
        return {"win": 100 - ply, "draw": 0, "loss": ply - 100}[state.results[seat]]
    if isinstance(state.view["board"], str):
        return {"XO"[seat]: 1, ".": 0}.get(state.view["board"][4], -1)
    return sum(1 if cell["owner"] == seat else -1 for cell in state.view["board"] if cell)


def search(tree, state, move, seat, depth, ply, alpha, beta):
    if depth == 0 or state.actor is None:
        tree.enter(move, "leaf", alpha, beta)
        return tree.leave(evaluate(state, seat, ply)), None
    key = (json.dumps(state.view), depth, ply)
    low, high = table.get(key, (-math.inf, math.inf))
    if ply > 0 and (low == high or low >= beta or high <= alpha):
        tree.enter(move, "table", alpha, beta)
        return tree.leave(low if low >= beta else high), None
    tree.enter(move, "max", alpha, beta)
    if ply > 0:
        alpha, beta = max(alpha, low), min(beta, high)
    start, best, choice = alpha, -math.inf, None
    for index, reply in enumerate(state.moves):
        below = (tree, state.apply(reply), reply, 1 - seat, depth - 1, ply + 1)
        value = -search(*below, -(alpha + 1 if index else beta), -alpha)[0]
        if index and alpha < value < beta:
            value = -search(*below, -beta, -alpha)[0]
        if value > best:
            best, choice = value, reply
        alpha = max(alpha, best)
        if alpha >= beta:
            tree.prune(state.moves[index + 1:])
            break
    table[key] = (best if best > start else low, best if best < beta else high)
    return tree.leave(best), choice


def decide(request):
    table.clear()
    root, trees = request.sample(), []
    for depth in range(1, (DEPTH if len(root.moves) < 21 else 2) + 1):
        trees.append(Tree(root.view, depth))
        move = search(trees[-1], root, None, request.seat, depth, 0, -math.inf, math.inf)[1]
    return Answer(move, trees)


run(decide)
