"""Alpha-beta as a pair of functions with helpers, any of which a student may put @traced above."""
from glasstable import run
from traces import traced

INF = 9999


def is_terminal(state):
    return not state.moves


def worth(cell):
    return 1 if cell["owner"] == me else -1


def evaluate(state):
    return sum(worth(cell) for cell in state.view["board"] if cell)


@traced
def max_value(state, depth, alpha, beta):
    if depth == 0 or is_terminal(state):
        return evaluate(state)
    high = -INF
    for move in state.moves:
        high = max(high, min_value(state.apply(move), depth - 1, max(alpha, high), beta))
        if high >= beta:
            break
    return high


@traced
def min_value(state, depth, alpha, beta):
    if depth == 0 or is_terminal(state):
        return evaluate(state)
    low = INF
    for reply in state.moves:
        low = min(low, max_value(state.apply(reply), depth - 1, alpha, min(beta, low)))
        if low <= alpha:
            break
    return low


def choose(root, depth):
    alpha, best = -INF, None
    for move in root.moves:
        value = min_value(root.apply(move), depth - 1, alpha, INF)
        if value > alpha:
            alpha, best = value, move
    return best


def deepen(root):
    return [choose(root, depth) for depth in (1, 3)][-1]


def decide(request):
    global me
    me = request.seat
    return deepen(request.sample())


run(decide)
