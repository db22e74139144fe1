"""An environment in which the learner plays every seat, with PettingZoo's AEC interface."""

from __future__ import annotations

import functools
import importlib.util
import random
from typing import TYPE_CHECKING, Any, Iterator, Mapping, SupportsIndex

from ._engine import Game, State
from .kit import HostError
from .rewards import check_reward, rewards_of

# PettingZoo's tools insist on its base class. Without PettingZoo, the environment still works.
if TYPE_CHECKING or importlib.util.find_spec("pettingzoo"):
    from pettingzoo import AECEnv
else:
    AECEnv = object


class AecEnv(AECEnv):
    """The agents are "player_0", "player_1" and so on. The only rewards come at the end."""

    def __init__(self, game: Game, reward: str = "result", render_mode: str | None = None) -> None:
        super().__init__()
        self.metadata = {"name": f"glasstable_{game.id}_v0", "render_modes": ["ansi", "human"],
                         "is_parallelizable": False}
        if render_mode not in (None, "ansi", "human"):
            raise HostError(f'render_mode must be "ansi" or "human", not {render_mode!r}.')
        self.game = game
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.agents: list[str] = []
        self._seats = {name: seat for seat, name in enumerate(self.possible_agents)}
        self._reward = check_reward(reward)
        self._seeds = random.Random()
        self._state: State | None = None

    @property
    def game_state(self) -> State:
        """The whole game so far, hidden cards included. `game_state.save(path)` saves it."""
        if self._state is None:
            raise HostError("Call reset() first.")
        return self._state

    def reset(self, seed: SupportsIndex | None = None,
              options: Mapping[str, Any] | None = None) -> None:
        """Deals the game that the window deals from this seed. Later resets follow from it."""
        state = self.game.start(self._seeds.getrandbits(64) if seed is None else seed)
        if seed is not None:
            self._seeds.seed(seed.__index__())
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict(self.terminations)
        self.infos: dict[str, dict[str, Any]] = {name: {} for name in self.agents}
        self._enter(state)

    def step(self, action: SupportsIndex | None) -> None:
        """Makes a move, or raises HostError and changes nothing. After the end, pass None."""
        state = self.game_state
        if state.actor is None:
            self._dismiss_agent(action)
        elif action is None:
            raise HostError("The game is not over, so the action cannot be None.")
        else:
            self._enter(state.apply(state.move_of(action)))

    def _enter(self, state: State) -> None:
        self._state = state
        seat = state.actor
        self.agent_selection = self.possible_agents[seat or 0]
        if seat is None:
            self.rewards = dict(zip(self.agents, rewards_of(state, self._reward)))
            self._cumulative_rewards = dict(self.rewards)
            self.terminations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def _dismiss_agent(self, action: SupportsIndex | None) -> None:
        """After the end, each agent in turn reads its reward and leaves."""
        if action is not None or not self.agents:
            raise HostError("The game is over. Step each agent with None, or call reset().")
        name = self.agents.pop(0)
        del self._cumulative_rewards[name], self.terminations[name], self.truncations[name]
        del self.infos[name]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if self.agents:
            self.agent_selection = self.agents[0]

    def observe(self, agent: str) -> dict[str, Any]:
        state, seat = self.game_state, self._seats[agent]
        return {"observation": state.observe(seat), "action_mask": state.mask(seat)}

    def last(self, observe: bool = True) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Returns the observation, reward, termination, truncation and info of the agent to act."""
        if not self.agents:
            raise HostError("Call reset() first.")
        name = self.agent_selection
        return (self.observe(name) if observe else None, self._cumulative_rewards[name],
                self.terminations[name], self.truncations[name], self.infos[name])

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        for _ in range(max_iter):
            if not self.agents:
                return
            yield self.agent_selection

    @functools.cached_property
    def observation_spaces(self) -> dict[str, Any]:
        from gymnasium import spaces
        return {name: spaces.Dict({
            "observation": spaces.Box(0, 1, (self.game.observation_size,), "float32"),
            "action_mask": spaces.Box(0, 1, (self.game.action_count,), "int8"),
        }) for name in self.possible_agents}

    @functools.cached_property
    def action_spaces(self) -> dict[str, Any]:
        from gymnasium import spaces
        return {name: spaces.Discrete(self.game.action_count) for name in self.possible_agents}

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.game_state)
        return str(self.game_state) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """The environment holds nothing that needs closing."""
