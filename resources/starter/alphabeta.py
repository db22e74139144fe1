"""Alpha-beta for Triple Triad. Its tree is the built-in alphabeta's, node for node."""

from __future__ import annotations

import math

from glasstable import Answer, Request, State, run
from traces import Tree

DEPTH = 3


class Search:
    def __init__(self, root: State, seat: int) -> None:
        self.seat = seat
        self.best_move = root.moves[0]
        self.tree = Tree(root.view, DEPTH, meaning="its cards minus the other's")

    def evaluate(self, state: State) -> int:
        owners = [cell["owner"] for cell in state.view["board"] if cell]
        cards = [owners.count(seat) + len(state.view["hands"][seat]) for seat in (0, 1)]
        return cards[self.seat] - cards[1 - self.seat]

    def search(self, state: State, move: str | None, depth: int, alpha: float,
               beta: float) -> float:
        if depth == DEPTH or all(state.view["board"]):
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
            if beta <= alpha:
                self.tree.prune(state.moves[tried:])
                break
        return self.tree.leave(best)


def decide(request: Request) -> Answer:
    root = request.sample()
    search = Search(root, request.seat)
    value = search.search(root, None, 0, -math.inf, math.inf)
    return Answer(search.best_move, [search.tree], say=f"worst case {value:+}")


if __name__ == "__main__":
    run(decide)
