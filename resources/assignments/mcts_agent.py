"""Assignment: Monte Carlo tree search for Triple Triad."""

from __future__ import annotations

import random

from glasstable import Answer, Request, State, run
from traces import Mcts

PLAYOUTS = 300
REWARDS = {"win": 1.0, "draw": 0.5, "loss": 0.0}


class Node:
    def __init__(self, state: State, parent: Node | None = None, move: str | None = None) -> None:
        self.state = state
        self.parent = parent
        self.move = move
        self.children: list[Node] = []
        self.untried = list(state.moves)
        self.visits = 0
        # The sum of the rewards of the player who made `move`.
        self.wins = 0.0


def select(root: Node) -> Node:
    """Descends by UCB1 to a node that has an untried move, or in which the game is over."""
    # TODO: Write the selection.
    raise NotImplementedError("Write select in my_agent.py.")


def expand(node: Node, rng: random.Random) -> Node:
    """Adds a child for one untried move, and returns it. Returns `node` if the game is over."""
    # TODO: Write the expansion.
    raise NotImplementedError("Write expand in my_agent.py.")


def backpropagate(leaf: Node, results: list[str]) -> None:
    """Counts a playout in every node from `leaf` up to the root. Each seat has a result."""
    # TODO: Write the backpropagation.
    raise NotImplementedError("Write backpropagate in my_agent.py.")


def decide(request: Request) -> Answer:
    root = Node(request.sample())
    trace = Mcts()  # This records the search, so that Glasstable can draw it and check it.
    for _ in range(PLAYOUTS):
        leaf = expand(select(root), request.random)
        results = leaf.state.results or leaf.state.playout()
        backpropagate(leaf, results)
        trace.playout(leaf, results)
    best = max(root.children, key=lambda child: child.visits)
    return Answer(best.move or request.moves[0], [trace])


if __name__ == "__main__":
    run(decide)
