"""Alpha-beta for Triple Triad. Its tree is the built-in alphabeta's, node for node."""

from __future__ import annotations

import math

from glasstable import Answer, Request, State, run
from traces import Tree

# How many moves the search looks ahead.
DEPTH = 3


class Search:
    def __init__(self, root: State, seat: int) -> None:
        self.seat = seat
        self.best_move = root.moves[0]
        self.tree = Tree(root.view, DEPTH, meaning="its cards minus the other's")

    # The evaluation function. Score every leaf for your own seat, MAX, whoever is to move there.
    def evaluate(self, state: State) -> float:
        if "tree" in state.view:  # A typed tree, such as a test tree, gives its leaves' values.
            return float(state.view["values"][self.seat])
        owners = [cell["owner"] for cell in state.view["board"] if cell]
        cards = [owners.count(seat) + len(state.view["hands"][seat]) for seat in (0, 1)]
        return cards[self.seat] - cards[1 - self.seat]

    # Returns the value of `state`, which `move` led to. MAX can already guarantee alpha, and MIN
    # can already guarantee beta. The calls to self.tree only record the search for the window.
    def search(self, state: State, move: str | None, depth: int, alpha: float,
               beta: float) -> float:
        # At the end of a game there is no move, or only the deal of a rematch.
        if depth == DEPTH or state.moves in ([], ["deal"]):
            self.tree.enter(move, "leaf", alpha, beta)
            return self.tree.leave(self.evaluate(state))

        is_max = state.actor == self.seat
        self.tree.enter(move, "max" if is_max else "min", alpha, beta)
        best = -math.inf if is_max else math.inf
        for tried, reply in enumerate(state.moves, start=1):
            value = self.search(state.apply(reply), reply, depth + 1, alpha, beta)
            if value > best if is_max else value < best:
                best = value
                if depth == 0:
                    self.best_move = reply
            if is_max:
                alpha = max(alpha, best)
            else:
                beta = min(beta, best)
            # A cut-off: the other player will avoid this node, so skip its remaining moves.
            if beta <= alpha:
                self.tree.prune(state.moves[tried:])
                break
        return self.tree.leave(best)


def decide(request: Request) -> Answer:
    # A state that the search can apply moves to. Any hidden cards are dealt at random.
    root = request.sample()
    search = Search(root, request.seat)
    value = search.search(root, None, 0, -math.inf, math.inf)
    return Answer(search.best_move, [search.tree], say=f"worst case {value:+}")


if __name__ == "__main__":
    run(decide)
