"""Kartu 100, averaging over the card that is drawn. Usage: expectimax.py [traced]"""
import sys

from glasstable import Answer, run
from traces import Tree, traced


def evaluate(state, seat):
    if state.results:
        return 10.0 if state.results[seat] == "win" else -10.0
    return sum(card[0] in "A47JQK" for card in state.view["hands"][seat]) + 0.0


@traced
def search(state, seat, depth):
    if depth == 0:
        return evaluate(state, seat), None
    return max((sum(p * search(after, seat, depth - 1)[0] for p, after in state.outcomes(move)),
                move) for move in state.moves)


def decide(request):
    root = request.sample()
    if sys.argv[1:]:
        return search(root, request.seat, 1)[1]
    tree, values = Tree(root.view, 1), {}
    tree.enter(None, "max")
    for move in root.moves:
        tree.enter(move, "chance")
        total, outcomes = 0, root.outcomes(move)
        for number, (probability, state) in enumerate(outcomes):
            tree.enter(f"draw {number}", "leaf", probability=probability)
            total += probability * tree.leave(evaluate(state, request.seat))
        values[move] = tree.leave(total)
    tree.leave(max(values.values()))
    return Answer(max(values, key=values.get), [tree])


run(decide)
