"""Assignment: minimax search for Triple Triad."""

from __future__ import annotations

from glasstable import Request, State, run
from traces import traced

# How many moves the search looks ahead, after the opening. The tests need at least 3.
DEPTH = 3


def evaluate(state: State, seat: int) -> float:
    """Scores a position for `seat`, whoever is to move there. A higher score is better."""
    if "tree" in state.view:  # A leaf of one of the test trees.
        return float(state.view["values"][seat])
    # TODO: Score a position of Triple Triad. README.md describes state.view.
    raise NotImplementedError("Write evaluate in my_agent.py.")


@traced
def search(state: State, seat: int, depth: int) -> tuple[float, str | None]:
    """Returns the value of `state` for `seat`, and the best move there, or None at a leaf.

    `depth` is the number of moves that are left to look ahead.
    """
    # @traced records every call, so that Glasstable can draw your search and check it.
    # TODO: Write the search.
    raise NotImplementedError("Write search in my_agent.py.")


def decide(request: Request) -> str:
    # Three moves from the start of a game lead to 50,400 positions, which would take too long.
    depth = 2 if len(request.moves) > 20 else DEPTH
    _, move = search(request.sample(), request.seat, depth)
    return move or request.moves[0]


if __name__ == "__main__":
    run(decide)
