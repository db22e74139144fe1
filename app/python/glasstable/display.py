"""Shows states and traces: as pictures if the window is installed, and always as text."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from . import _engine, kit
from ._engine import State


def _find_window() -> Path | None:
    beside_kit = Path(kit.HOST).with_name("glasstable")
    in_this_build = Path(__file__).parents[2] / "bin" / "glasstable"
    places = [os.environ.get("GLASSTABLE_WINDOW") or "", beside_kit, in_this_build, "glasstable"]
    for place in places:
        if found := shutil.which(str(place)):
            return Path(found)
    return None


def _output_of(command: list[str], text: str = "") -> bytes:
    done = subprocess.run(command, input=text.encode(), capture_output=True)
    if done.returncode != 0:
        raise kit.HostError(done.stderr.decode(errors="replace").strip())
    return done.stdout


def text_of(state: State) -> str:
    progress = f"seat {state.actor} to move" if state.results is None else ", ".join(state.results)
    lines = [f"  {key}: {json.dumps(value, ensure_ascii=False)}"
             for key, value in state.view.items()]
    return "\n".join([f"{state.game.id}, {progress}", *lines])


def picture_of(state: State) -> bytes | None:
    window = _find_window()
    return _output_of([str(window), "--render", "table"], state._game_file()) if window else None


class ShownTrace(dict[str, Any]):
    """A trace in the form that docs/formats.md describes."""

    def __init__(self, trace: kit.Json, turn: _engine.Turn, index: int) -> None:
        super().__init__(trace)
        self._turn = turn
        self._index = index

    @staticmethod
    def picture(turn: _engine.Turn, index: int | None) -> bytes | None:
        """Draws one of a decision's traces. None means the one that the panel shows first."""
        window = _find_window()
        if not window:
            return None
        choice = [] if index is None else ["--trace", str(index + 1)]
        with tempfile.TemporaryDirectory() as folder:
            figure = Path(folder, "figure.png")
            _output_of([str(window.with_stem("glasstable-cli")), "export", "-", *choice,
                        "--out", str(figure)], turn.after()._game_file())
            return figure.read_bytes()

    def _repr_png_(self) -> bytes | None:
        return self.picture(self._turn, self._index)

    def __repr__(self) -> str:
        return self._turn.trace_text(self._index).rstrip()

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)
