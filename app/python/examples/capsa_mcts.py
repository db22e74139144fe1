"""Information set Monte Carlo tree search for Capsa. It runs on the starter kit or the package.

    glasstable --game capsa --agent human --agent "exec:python3 capsa_mcts.py"
"""

from __future__ import annotations

from math import log, sqrt
from random import Random

from glasstable import Answer, Request, State, run
from traces import table

PLAYOUTS = 1000
EXPLORATION = 0.7
REWARDS = {"win": 1.0, "draw": 0.5, "loss": 0.0}


class Node:
    """A move, and its results for the seat that makes it."""

    __slots__ = ("seat", "visits", "total", "availability", "children")

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.visits = 0
        self.total = 0.0
        # How often this move was legal when its parent was visited. The hidden cards differ from
        # playout to playout, so this takes the place of the parent's visit count.
        self.availability = 1
        self.children: dict[str, Node] = {}


def choose(node: Node, moves: list[str], rng: Random) -> str:
    """Returns a legal move that has not been tried here, or else the best one by UCB1."""
    untried = []
    best, best_bound = moves[0], -1.0
    for move in moves:
        child = node.children.get(move)
        if child is None:
            untried.append(move)
            continue
        child.availability += 1
        visits = child.visits
        bound = child.total / visits + EXPLORATION * sqrt(log(child.availability) / visits)
        if bound > best_bound:
            best, best_bound = move, bound
    return rng.choice(untried) if untried else best


def play_out(root: Node, state: State, rng: Random) -> None:
    # 1. Selection and 2. expansion: walk down the tree until a node has been added.
    node, path = root, []
    while (seat := state.actor) is not None:
        move = choose(node, state.moves, rng)
        state = state.apply(move)
        node = node.children.get(move) or node.children.setdefault(move, Node(seat))
        path.append(node)
        if node.visits == 0:
            break
    # 3. Simulation: the engine plays random moves to the end.
    results = state.playout()
    # 4. Backpropagation: each move gets the reward of the seat that made it.
    for node in path:
        node.visits += 1
        node.total += REWARDS[results[node.seat]]


def decide(request: Request) -> Answer:
    root = Node(request.seat)
    for _ in range(PLAYOUTS):
        play_out(root, request.sample(), request.random)
    visits = {move: child.visits for move, child in root.children.items()}
    return Answer(max(visits, key=lambda move: visits[move]), [table(visits, "Visits")])


if __name__ == "__main__":
    run(decide)
