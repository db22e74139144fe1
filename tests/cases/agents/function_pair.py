"""Expectimax as Berkeley's course writes it, with @traced: the opponent moves at random."""
from glasstable import run
from traces import note, traced


@traced
def value(state, depth):
    if depth == 0 or state.actor is None:
        note("counted")
        return sum(1 if cell["owner"] == me else -1 for cell in state.view["board"] if cell)
    return max_value(state, depth) if state.actor == me else exp_value(state, depth)


@traced
def max_value(state, depth):
    return max(value(state.apply(move), depth - 1) for move in state.moves)


@traced
def exp_value(state, depth):
    return sum(value(state.apply(move), depth - 1) for move in state.moves) / len(state.moves)


def decide(request):
    global me
    me, root = request.seat, request.sample()
    return max(root.moves, key=lambda move: value(root.apply(move), 1))


run(decide)
