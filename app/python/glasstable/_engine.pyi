"""The C++ engine. Only Game and State are public."""

from __future__ import annotations

from os import PathLike
from typing import Any, Mapping, Sequence, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from .kit import Answer, Json

version: str


class Game:
    """A game with its rules and its number of players. `glasstable.load` returns one."""

    def start(self, seed: SupportsIndex | None = None) -> State:
        """Deals a new game. A seed gives the same game here as in the window."""

    def position(self, position: Mapping[str, Any], seed: SupportsIndex = 0) -> State:
        """Returns the state for a position. The seed deals whatever the position leaves out."""

    @property
    def id(self) -> str: ...
    @property
    def players(self) -> int: ...
    @property
    def rules(self) -> Json: ...

    @property
    def has_fixed_roles(self) -> bool:
        """Whether the seats play different parts, so that an agent keeps its seat."""

    @property
    def expert(self) -> str:
        """The name of the strongest built-in agent."""

    @property
    def default_opponent(self) -> str: ...
    @property
    def observation_size(self) -> int: ...

    @property
    def observation_fields(self) -> list[tuple[str, slice, str]]:
        """The name, place and meaning of each part of `State.observe`'s vector."""

    @property
    def action_count(self) -> int: ...
    @property
    def actions_meaning(self) -> str: ...
    @property
    def feature_size(self) -> int: ...

    @property
    def feature_fields(self) -> list[tuple[str, slice, str]]:
        """The name, place and meaning of each part of a row of `State.features`."""


class State:
    """An immutable position, with every card face up.

    Two states are equal if their games and their views are, whatever moves led to them.
    """

    @property
    def actor(self) -> int | None:
        """The seat that is to move. None once the game is over."""

    @property
    def moves(self) -> list[str]: ...
    @property
    def view(self) -> Json: ...

    @property
    def scores(self) -> list[int] | None:
        """Each seat's points, once the game is over."""

    @property
    def results(self) -> list[str] | None:
        """Each seat's "win", "draw" or "loss", once the game is over."""

    def apply(self, move: str | Answer) -> State:
        """Returns the state after a move. Pass an Answer to keep its traces for `save`."""

    def outcomes(self, move: str, seed: SupportsIndex | None = None) -> list[tuple[float, State]]:
        """Returns each way in which a move can turn out, given what the mover knows."""

    def sample(self, seat: SupportsIndex, seed: SupportsIndex | None = None) -> State:
        """Returns a determinization: the cards that the seat cannot see are dealt again."""

    def playout(self, seed: SupportsIndex | None = None) -> list[str]:
        """Plays random moves to the end, and returns each seat's result."""

    def view_of(self, seat: SupportsIndex) -> Json:
        """Returns what one seat knows. A hidden card is None."""

    def observe(self, seat: SupportsIndex) -> NDArray[np.float32]:
        """Returns a vector of what one seat knows, and nothing else."""

    @property
    def actions(self) -> list[int]:
        """The action id of each of `moves`."""

    def mask(self, seat: SupportsIndex | None = None) -> NDArray[np.int8]:
        """Returns 1 for each legal action id. A seat that is not to move has none."""

    def features(self) -> NDArray[np.float32]:
        """Returns a row of numbers for each of `moves`, from what the mover knows."""

    def move_of(self, action: SupportsIndex) -> str:
        """Returns the move that a legal action id stands for."""

    @property
    def game(self) -> Game: ...

    @property
    def ply(self) -> int:
        """The number of moves that led here."""

    @property
    def previous(self) -> State | None: ...

    @property
    def move(self) -> str | None:
        """The move that led here. None for a state from `start`, `position` or `sample`."""

    @property
    def probability(self) -> float | None:
        """For a state from `outcomes`, the probability of this outcome."""

    def save(self, path: str | PathLike[str]) -> None:
        """Saves the game up to here, with its traces, as a file for the window."""

    def _game_file(self) -> str: ...
    def _repr_png_(self) -> bytes | None: ...


class RequestRules:
    def sample(self) -> State: ...
    def position(self, position: Json) -> State: ...


class Turn:
    @property
    def move(self) -> str: ...
    @property
    def reason(self) -> str: ...
    def values(self) -> dict[str, float]: ...
    def traces(self) -> list[Json]: ...
    def trace_text(self, index: int) -> str: ...
    def was_made_in(self, state: State) -> bool: ...
    def after(self) -> State: ...


class SeatedAgent:
    def decide(self, state: State, seed: SupportsIndex | None, tracing: bool,
               is_one_of_many: bool) -> Turn: ...


def game_ids() -> list[str]: ...
def load(game: str, players: int | None, typed: Sequence[str], stored: Json) -> Game: ...
def read_state(text: str, file_name: str) -> State: ...
def read_text(path: str | PathLike[str]) -> str: ...
def write_file(path: str | PathLike[str], contents: bytes) -> None: ...
def rules_of(request: str) -> RequestRules: ...
def seat(game: Game, spec: str, function: object) -> SeatedAgent: ...


def play(game: Game, agents: Sequence[str], functions: Mapping[str, object],
         seed: SupportsIndex | None) -> State: ...


def arena(game: Game, agents: Sequence[str], roles: Sequence[str], functions: Mapping[str, object],
          games: int, seed: SupportsIndex | None, jobs: int,
          keeps_games: bool) -> tuple[Json, str, list[State]]: ...
