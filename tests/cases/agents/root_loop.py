"""Minimax with a flag for the side, and a loop of its own for the root, which it does not enter."""
from glasstable import Answer, run
from traces import Tree

INF = 1000


def score(state, me):
    if "hands" not in state.view or "board" not in state.view:
        return {"win": 1, "loss": -1}.get(state.results[me], 0) if state.results else 0
    owners = [cell["owner"] for cell in state.view["board"] if cell]
    corners = [state.view["board"][cell] for cell in (0, 2, 6, 8)]
    return (owners.count(me) - owners.count(1 - me)
            + 0.25 * sum(1 for cell in corners if cell and cell["owner"] == me))


def minimax(tree, state, move, me, depth, alpha, beta, maximizing):
    tree.enter(move, "max" if maximizing else "min", alpha, beta)
    if depth == 0 or state.actor is None:
        return tree.leave(score(state, me))
    if maximizing:
        for reply in reversed(state.moves):
            value = minimax(tree, state.apply(reply), reply, me, depth - 1, alpha, beta, False)
            alpha = max(alpha, value)
            if alpha >= beta:
                return tree.leave(beta)
        return tree.leave(alpha)
    for reply in reversed(state.moves):
        value = minimax(tree, state.apply(reply), reply, me, depth - 1, alpha, beta, True)
        beta = min(beta, value)
        if beta <= alpha:
            return tree.leave(alpha)
    return tree.leave(beta)


def decide(request):
    root = request.sample()
    tree = Tree(root.view, 3)
    best, choice = -INF, None
    for move in root.moves:
        value = minimax(tree, root.apply(move), move, request.seat, 2, best, INF, False)
        if value > best:
            best, choice = value, move
    return Answer(choice or root.moves[0], [tree])


run(decide)
