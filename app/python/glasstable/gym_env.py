"""Gymnasium environments, in which the learner plays one seat against other agents."""

from __future__ import annotations

import operator
from typing import Any, Mapping, Sequence, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._engine import Game, State
from .agents import AnyAgent, agent
from .games import game_ids, load
from .kit import HostError
from .rewards import check_reward, rewards_of

Observation = NDArray[np.float32]

# A deal in which the learner has no choice is skipped. This many in a row mean that it never has.
MAX_SKIPPED_DEALS = 1000


class GymEnv(gymnasium.Env):
    """A step runs from one of the learner's choices to its next. The only reward comes at the end.

    `opponents` is one agent for all the other seats, or a list of them in the order of play.
    Without a `seat`, each game draws one, unless the seats have fixed roles.

    `on_illegal` says what an action does that the mask forbids: "lose" ends the game with a reward
    of -1, "random" plays a random legal move instead, and "raise" raises HostError.
    """

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}

    def __init__(self, game: str | Game, opponents: AnyAgent | Sequence[AnyAgent] | None = None,
                 players: int | None = None, rules: Mapping[str, Any] | None = None,
                 seat: int | None = None, reward: str = "result", on_illegal: str = "lose",
                 render_mode: str | None = None) -> None:
        listed = list(opponents) if isinstance(opponents, (list, tuple)) else None
        self.game = load(game, players or (len(listed) + 1 if listed else None), rules)
        others = self.game.players - 1
        if listed is not None and len(listed) != others:
            raise HostError(f"{self.game.players} players need {others} opponents.")
        if seat is not None and not 0 <= seat <= others:
            raise HostError(f"There is no seat {seat}. The seats are 0 to {others}.")
        if on_illegal not in ("lose", "random", "raise"):
            raise HostError(f'on_illegal must be "lose", "random" or "raise", not {on_illegal!r}.')
        sources: list[Any] = listed or [opponents or self.game.default_opponent] * others
        self._opponents = [agent(source) for source in sources]
        for opponent in self._opponents:
            opponent.seated(self.game, 0)  # A mistyped name fails here, and not during training.
        self._fixed_seat = 0 if seat is None and self.game.has_fixed_roles else seat
        self._reward = check_reward(reward)
        self._on_illegal = on_illegal
        self._state: State | None = None
        self._has_ended = True
        self.seat = self._fixed_seat or 0
        self.render_mode = render_mode
        self.observation_space = gymnasium.spaces.Box(0, 1, (self.game.observation_size,),
                                                      np.float32)
        self.action_space = gymnasium.spaces.Discrete(self.game.action_count)

    @property
    def game_state(self) -> State:
        """The whole game so far, hidden cards included. `game_state.save(path)` saves it."""
        if self._state is None:
            raise HostError("Call reset() first.")
        return self._state

    def reset(self, *, seed: int | None = None,
              options: Mapping[str, Any] | None = None) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        for _ in range(MAX_SKIPPED_DEALS):
            if self._fixed_seat is None:
                self.seat = int(self.np_random.integers(self.game.players))
            self._play_until_choice(self.game.start(self.np_random.integers(2**63)))
            if not self._has_ended:
                return self.game_state.observe(self.seat), self._info()
        raise HostError("Under these rules, the learner's seat never has a choice.")

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._has_ended:
            raise HostError("No game is in progress. Call reset().")
        state = self.game_state
        is_illegal = operator.index(action) not in state.actions
        if is_illegal and self._on_illegal == "lose":
            self._has_ended = True
            return state.observe(self.seat), self._worst_reward(), True, False, self._info(True)
        if is_illegal and self._on_illegal == "random":
            action = self.np_random.choice(state.actions)
        self._play_until_choice(state.apply(state.move_of(action)))
        state = self.game_state
        reward = rewards_of(state, self._reward)[self.seat] if self._has_ended else 0.0
        return state.observe(self.seat), reward, self._has_ended, False, self._info(is_illegal)

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns True for each legal action. sb3-contrib's MaskablePPO calls this."""
        return self.game_state.mask(self.seat).view(np.bool_)

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.game_state)
        return str(self.game_state) if self.render_mode == "ansi" else None

    def _worst_reward(self) -> float:
        if self._reward == "points":
            # A real loss may cost more than any fixed penalty, and then a learner would cheat.
            raise HostError('The action is not legal. With reward="points", use the action mask, '
                            'or on_illegal="random".')
        return -1.0

    def _info(self, is_illegal: bool = False) -> dict[str, Any]:
        return {"action_mask": self.game_state.mask(self.seat), "illegal_action": is_illegal}

    def _play_until_choice(self, state: State) -> None:
        while (seat := state.actor) is not None:
            if seat != self.seat:
                opponent = self._opponents[(seat - self.seat) % self.game.players - 1]
                # A function cannot be asked again later, so its traces are kept for `save`.
                tracing = opponent.function is not None
                state = opponent.seated(self.game, seat).decide(state, None, tracing, True).after()
            elif len(moves := state.moves) == 1:
                state = state.apply(moves[0])
            else:
                break
        self._state = state
        self._has_ended = seat is None
        if self.render_mode == "human":
            self.render()


def register_environments() -> None:
    """Registers "glasstable/Capsa-v0" and so on, one for each game."""
    for name in game_ids():
        gymnasium.register(f"glasstable/{name.capitalize()}-v0", f"{__name__}:GymEnv",
                           kwargs={"game": name})
