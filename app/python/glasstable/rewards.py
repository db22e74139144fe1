"""What the end of a game is worth to a learner."""

from __future__ import annotations

from ._engine import State
from .kit import HostError

RESULT_VALUES = {"win": 1.0, "draw": 0.0, "loss": -1.0}


def check_reward(kind: str) -> str:
    if kind not in ("result", "points"):
        raise HostError(f'reward must be "result" or "points", not {kind!r}.')
    return kind


def rewards_of(last: State, kind: str) -> list[float]:
    """Returns each seat's reward for a finished game."""
    if kind == "points":
        return [float(points) for points in last.scores or ()]
    return [RESULT_VALUES[result] for result in last.results or ()]
