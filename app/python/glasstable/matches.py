"""Whole games between agents: one with `play`, or many with `arena`."""

from __future__ import annotations

import os
from typing import Any, Mapping, Sequence, SupportsIndex

from . import _engine
from ._engine import Game, State
from .agents import AnyAgent, Function, agent
from .games import load
from .kit import HostError, Json


class ArenaResult(dict[str, Any]):
    """The figures that `glasstable-cli arena --json` prints. It displays as their table."""

    def __init__(self, figures: Json, text: str, games: list[State]) -> None:
        super().__init__(figures)
        self.games = games
        """The last state of each game, if `keep_games` was set."""
        self._text = text

    @property
    def scores(self) -> list[float]:
        """Each agent's score, from 0 to 1. A win counts 1, and a draw 0.5."""
        return [each["score"] for each in self["agents"]]

    def __repr__(self) -> str:
        return self._text.rstrip()


class _Names:
    """Names each agent for the engine. Two different functions never get the same name."""

    def __init__(self) -> None:
        self.functions: dict[str, Function] = {}

    def of(self, source: AnyAgent) -> str:
        player = agent(source)
        if player.function is None:
            return player.spec
        name, count = player.spec, 1
        while vars(self.functions.setdefault(name, player.function)) != vars(player.function):
            count += 1
            name = f"{player.spec} {count}"
        return name


def _table_for(game: str | Game, agents: Sequence[AnyAgent], players: int | None,
               rules: Mapping[str, Any] | None) -> Game:
    if isinstance(agents, str) or callable(agents):
        raise TypeError('Give the agents as a list, such as [decide, "random"].')
    table = load(game, players, rules)
    needs_more_seats = players is None and isinstance(game, str) and len(agents) > table.players
    return load(table, len(agents)) if needs_more_seats else table


def play(game: str | Game, agents: Sequence[AnyAgent], seed: SupportsIndex | None = None, *,
         players: int | None = None, rules: Mapping[str, Any] | None = None) -> State:
    """Plays one game, and returns its last state. The last agent fills any remaining seats."""
    table = _table_for(game, agents, players, rules)
    names = _Names()
    return _engine.play(table, [names.of(each) for each in agents], names.functions, seed)


def arena(game: str | Game, agents: Sequence[AnyAgent] = (), games: int = 100,
          seed: SupportsIndex | None = None, *, players: int | None = None,
          rules: Mapping[str, Any] | None = None, roles: Mapping[str, AnyAgent] | None = None,
          jobs: int | None = None, keep_games: bool = False) -> ArenaResult:
    """Plays each deal with each rotation of the seats, as `glasstable-cli arena` does.

    `jobs` is the number of threads. If any agent is a function, all games run on your own thread.
    """
    jobs = min(os.cpu_count() or 1, 255) if jobs is None else jobs
    if not 1 <= games <= 10**9 or not 1 <= jobs <= 255:
        raise HostError("games must be from 1 to 1,000,000,000, and jobs from 1 to 255.")
    table = _table_for(game, agents, players, rules)
    names = _Names()
    seats = [names.of(each) for each in agents]
    by_role = [f"{role}={names.of(each)}" for role, each in (roles or {}).items()]
    return ArenaResult(*_engine.arena(table, seats, by_role, names.functions, games, seed, jobs,
                                      keep_games))
