"""Agents: the built-in ones, and your own functions from a Request to a move."""

from __future__ import annotations

import functools
import json
from typing import Any, Callable, Optional, SupportsIndex, Union, cast

from . import _engine, kit
from ._engine import Game, State
from .display import ShownTrace
from .kit import Answer, HostError, Json, Result


class Request(kit.Request):
    """Everything that your seat knows. The states that it gives live in your own process."""

    @functools.cached_property
    def _rules(self) -> _engine.RequestRules | None:
        # The agent may have changed its own copy of the view, so the line is read again.
        message: Json = {**json.loads(self._line), "events": []}
        try:
            return _engine.rules_of(json.dumps(message))
        except HostError:
            if self._channel is None:
                raise
            return None  # The host has a game or a rule that this package lacks, so it is asked.

    def sample(self) -> State:  # type: ignore[override]
        """Returns a determinization: your view, with the hidden cards dealt at random."""
        return self._rules.sample() if self._rules else cast(State, super().sample())

    def position(self, position: Json) -> State:  # type: ignore[override]
        """Returns the state for a position that you describe, in the same form as `view`."""
        if self._rules:
            return self._rules.position(position)
        return cast(State, super().position(position))


Decide = Callable[[Request], Union[Answer, str]]
OnResult = Optional[Callable[[Result], object]]


def run(decide: Decide, on_result: OnResult = None) -> None:
    """Calls `decide` for each request, and `on_result` after each game, until the input closes."""
    kit.serve(decide, on_result, Request)


class Function:
    """Your function, as the engine calls it: with the protocol's messages, but with no pipe."""

    def __init__(self, decide: Decide, on_result: OnResult = None) -> None:
        self.decide = decide
        self.on_result = on_result

    def answer(self, line: str) -> str:
        message = json.loads(line)
        answer = kit.answer_of(self.decide, Request(message, line, None))
        if not isinstance(answer.move, str):
            raise TypeError(f"An agent must return a move or an Answer, not {answer.move!r}. "
                            "For an action id, return state.move_of(action).")
        return kit.line_of(answer, id=message["id"])

    def hear_result(self, message: Json) -> None:
        if self.on_result:
            self.on_result(kit.result_of(message))


class Decision(Answer):
    """An agent's Answer. In a notebook, it and each of its traces display as a picture."""

    def __init__(self, turn: _engine.Turn) -> None:
        traces = [ShownTrace(trace, turn, index) for index, trace in enumerate(turn.traces())]
        super().__init__(turn.move, traces, turn.reason)
        self.values = turn.values()
        """The value that the agent gave to each move that it compared. More is better."""
        self._turn = turn

    def __repr__(self) -> str:
        return f"Decision(move={self.move!r}, say={self.say!r})"

    def _repr_png_(self) -> bytes | None:
        return ShownTrace.picture(self._turn, None) if self.traces else None

    def __reduce__(self) -> tuple[Any, ...]:
        return Answer, (self.move, list(self.traces), self.say)


class Agent:
    """An agent that can be asked for a move in any state. `glasstable.agent` returns one."""

    def __init__(self, spec: str, function: Function | None = None) -> None:
        self.spec = spec
        """The agent's name in a game file."""
        self.function = function
        # Each seat has its own agent or process, so that none sees two seats' cards.
        self._seated: dict[tuple[Game, int | None], _engine.SeatedAgent] = {}

    def decide(self, state: State, seed: SupportsIndex | None = None,
               traces: bool = True) -> Decision:
        """Chooses a move from what the seat to move knows.

        Without a seed, the agent gets the one that it would get in the window in the same game.
        """
        return Decision(self.seated(state.game, state.actor).decide(state, seed, traces, False))

    def seated(self, game: Game, seat: int | None) -> _engine.SeatedAgent:
        if (game, seat) not in self._seated:
            self._seated[game, seat] = _engine.seat(game, self.spec, self.function)
        return self._seated[game, seat]

    def __repr__(self) -> str:
        return f"<Agent {self.spec}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Agent, (self.spec, self.function)


AnyAgent = Union[str, Decide, Agent]


def agent(source: AnyAgent, on_result: OnResult = None, name: str | None = None) -> Agent:
    """Returns an agent, given a name such as "alphabeta:depth=4", or your `decide` function.

    For a function, `on_result` is called after each of its games in `play` and `arena`, and `name`
    replaces the function's own name in results and game files.
    """
    if callable(source):
        own_name = getattr(source, "__name__", type(source).__name__).strip("<>")
        return Agent(f"python:{name or own_name}", Function(source, on_result))
    if not isinstance(source, (str, Agent)):
        raise TypeError(f"An agent is a name or a function, not {source!r}.")
    if on_result or name:
        raise TypeError("Only a function takes on_result or a name.")
    return Agent(source) if isinstance(source, str) else source


def apply_answer(state: State, answer: object) -> State:
    """`State.apply` calls this for anything but a plain move."""
    if not isinstance(answer, Answer):
        raise TypeError(f"A move is a string or an Answer, not {answer!r}. "
                        "For an action id, use state.move_of(action).")
    if isinstance(answer, Decision):
        if answer._turn.was_made_in(state) and answer._turn.move == answer.move:
            return answer._turn.after()
        return state.apply(answer.move)  # Its traces are of another position or another move.
    if len(state.moves) <= 1:
        return state.apply(answer.move)
    return show(state, answer)._turn.after()


def show(state: State, shown: Answer | kit.Trace | Json) -> Decision:
    """Checks your own Answer or trace for a state, so that a notebook can draw it."""
    answer = shown if isinstance(shown, Answer) else Answer(state.moves[0], [shown])
    return agent(lambda request: answer, name="script").decide(state)
