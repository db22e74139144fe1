"""Loading games, and saving and opening game files."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any, Mapping

from . import _engine
from ._engine import Game, State

if TYPE_CHECKING:
    from .aec_env import AecEnv


def game_ids() -> list[str]:
    """Returns the name of every game."""
    return _engine.game_ids()


def load(game: str | Game, players: int | None = None,
         rules: Mapping[str, Any] | None = None) -> Game:
    """Returns a game by its name. `glasstable-cli list` prints each game's rule options."""
    if isinstance(game, Game):
        if players is None and not rules:
            return game
        return load(game.id, players or game.players, {**game.rules, **(rules or {})})
    # A table of cards is named by its file, but `Game.rules` and a request hold the table itself.
    texts = {name: str(value) for name, value in (rules or {}).items()}
    tables = {name: text for name, text in texts.items() if "\n" in text}
    typed = [f"{name}={text}" for name, text in texts.items() if name not in tables]
    return _engine.load(game, players, typed, tables)


def env(game: str | Game, players: int | None = None, rules: Mapping[str, Any] | None = None,
        reward: str = "result", render_mode: str | None = None) -> AecEnv:
    """Returns an environment with PettingZoo's AEC interface, in which you play every seat."""
    from .aec_env import AecEnv  # Importing PettingZoo takes time, which an agent should not spend.
    return AecEnv(load(game, players, rules), reward, render_mode)


def open_game(path: str | os.PathLike[str]) -> State:
    """Returns the current position of a game file, or the first position in a file of cases."""
    return _engine.read_state(_engine.read_text(path), os.fspath(path))


def save(state: State, path: str | os.PathLike[str]) -> None:
    _engine.write_file(path, state._game_file().encode())


def unpickle(game_file: str) -> State:
    return _engine.read_state(game_file, "pickle")
