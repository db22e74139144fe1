"""Monte Carlo tree search for Capsa. It runs on the starter kit or on the package.

The other hands are hidden, so it samples several deals (determinizations), runs UCT on each, and
plays the move with the most visits in all of them together.

    glasstable --game capsa --agent "exec:python3 capsa_mcts.py" --agent plain
"""

from __future__ import annotations

from math import log, sqrt
from random import Random

from glasstable import Answer, Request, State, run
from traces import table

DEALS = 10
PLAYOUTS_PER_DEAL = 100
EXPLORATION = 0.7
REWARDS = {"win": 1.0, "draw": 0.5, "loss": 0.0}


class Node:
    """A move, the state after it, and its results for the seat that made it."""

    __slots__ = ("move", "seat", "state", "untried", "children", "visits", "total")

    def __init__(self, move: str, seat: int, state: State) -> None:
        self.move = move
        self.seat = seat
        # A forced move needs no node of its own.
        while len(moves := state.moves) == 1:
            state = state.apply(moves[0])
        self.state = state
        self.untried = moves
        self.children: list[Node] = []
        self.visits = 0
        self.total = 0.0


def play_out(root: Node, rng: Random) -> None:
    node, path = root, [root]
    # 1. Selection: follow the highest UCB1 for as long as every move has been tried.
    while node.children and not node.untried:
        best_bound, log_visits = -1.0, log(node.visits)
        for child in node.children:
            bound = child.total / child.visits + EXPLORATION * sqrt(log_visits / child.visits)
            if bound > best_bound:
                node, best_bound = child, bound
        path.append(node)
    # 2. Expansion: add a node for an untried move.
    if (seat := node.state.actor) is not None:
        move = node.untried.pop(int(rng.random() * len(node.untried)))
        node.children.append(Node(move, seat, node.state.apply(move)))
        node = node.children[-1]
        path.append(node)
    # 3. Simulation: the engine plays random moves to the end.
    results = node.state.playout()
    # 4. Backpropagation: each move gets the reward of the seat that made it.
    for node in path:
        node.visits += 1
        node.total += REWARDS[results[node.seat]]


def decide(request: Request) -> Answer:
    visits = dict.fromkeys(request.moves, 0)
    for _ in range(DEALS):
        root = Node("", request.seat, request.sample())
        for _ in range(PLAYOUTS_PER_DEAL):
            play_out(root, request.random)
        for child in root.children:
            visits[child.move] += child.visits
    return Answer(max(visits, key=lambda move: visits[move]), [table(visits, "Visits")])


if __name__ == "__main__":
    run(decide)
