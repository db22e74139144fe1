"""Turns played games into arrays, for supervised learning."""

from __future__ import annotations

import io
import math
import os
from typing import TYPE_CHECKING, Any, Iterable, Iterator

from . import _engine
from ._engine import State
from .agents import AnyAgent, agent
from .kit import HostError
from .rewards import rewards_of

if TYPE_CHECKING:
    from numpy.typing import NDArray


def _choices_in(last: State) -> Iterator[tuple[State, str]]:
    """Yields each state of a game that had more than one legal move, with the move made there."""
    line = []
    while last.previous is not None:
        line.append((last.previous, str(last.move)))
        last = last.previous
    return ((state, move) for state, move in reversed(line) if len(state.moves) > 1)


def dataset(games: State | Iterable[State], out: str | os.PathLike[str] | None = None,
            expert: AnyAgent | None = None) -> dict[str, NDArray[Any]]:
    """Returns a row for each choice in some finished games, and saves them in `out` as `.npz`.

    `expert` values the moves. It is the game's strongest agent unless you name another.
    docs/python.md lists the arrays.
    """
    import numpy as np  # An agent that only searches starts sooner without NumPy.

    if out is not None and not os.fspath(out).endswith(".npz"):
        raise HostError("A dataset is saved in NumPy's format, so its name must end in .npz.")
    lasts = [games] if isinstance(games, State) else list(games)
    if not lasts or not all(isinstance(last, State) and last.actor is None for last in lasts):
        raise HostError("A dataset needs the last states of finished games, such as "
                        "arena(..., keep_games=True).games or open_game(path).")
    game = lasts[0].game
    if any(last.game != game for last in lasts):
        raise HostError("The games of a dataset must have the same rules and number of players.")

    judge = agent(expert or game.expert)
    types = {"game": np.int32, "seat": np.int8, "observation": np.float32, "move": np.str_,
             "action": np.int32, "expert_move": np.str_, "expert_action": np.int32,
             "result": np.float32, "points": np.float64, "offsets": np.int64,
             "legal_moves": np.str_, "legal_actions": np.int32, "features": np.float32,
             "expert_values": np.float64}
    columns: dict[str, list[Any]] = {name: [] for name in types}
    columns["offsets"].append(0)
    for number, last in enumerate(lasts):
        for state, move in _choices_in(last):
            seat = state.actor or 0
            action_of = dict(zip(state.moves, state.actions))
            advice = judge.seated(game, seat).decide(state, None, True, True)
            values = advice.values()
            row = {"game": number, "seat": seat, "observation": state.observe(seat), "move": move,
                   "action": action_of[move], "expert_move": advice.move,
                   "expert_action": action_of[advice.move],
                   "result": rewards_of(last, "result")[seat],
                   "points": rewards_of(last, "points")[seat],
                   "offsets": columns["offsets"][-1] + len(action_of)}
            for name, value in row.items():
                columns[name].append(value)
            columns["legal_moves"] += action_of.keys()
            columns["legal_actions"] += action_of.values()
            columns["features"] += list(state.features())
            columns["expert_values"] += [values.get(each, math.nan) for each in action_of]

    arrays = {name: np.array(column, dtype=types[name]) for name, column in columns.items()}
    if out is not None:
        contents = io.BytesIO()
        np.savez_compressed(contents, **arrays)
        _engine.write_file(out, contents.getvalue())
    return arrays
