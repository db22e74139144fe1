"""Glasstable's games and agents, for search and learning in Python. See docs/python.md.

    game = glasstable.load("capsa", players=4)
    state = game.start(seed=1)
    answer = glasstable.agent("expert").decide(state)
    state = state.apply(answer)
"""

import importlib.util

from . import _engine, kit
from ._engine import Game, State
from .agents import Agent, Decision, Request, agent, run, show
from .datasets import dataset
from .games import env, game_ids, load, open_game
from .kit import Answer, HostError, Json, Result, Trace, current_request
from .matches import ArenaResult, arena, play

__version__ = _engine.version
__all__ = [
    "Agent", "Answer", "ArenaResult", "Decision", "Game", "HostError", "Json", "Request", "Result",
    "State", "Trace", "agent", "arena", "current_request", "dataset", "env", "game_ids", "kit",
    "load", "open_game", "play", "run", "show",
]

if importlib.util.find_spec("gymnasium"):
    from .gym_env import register_environments
    register_environments()
