"""Connects your agent to Glasstable. Write a function from a Request to a move, and call `run`.

This file needs nothing but Python. It is also a part of the `glasstable` package. If that is
installed, `import glasstable` gives the whole package instead, and your agent makes the same moves
much faster.

Standard output carries the protocol's messages, so an agent's `print` goes to standard error.
"""

from __future__ import annotations

import functools
import importlib.machinery
import importlib.util
import json
import os
import random
import re
import subprocess
import sys
from dataclasses import dataclass
from typing import IO, Any, Callable, Protocol, Sequence, TypeVar

# The program that applies the rules when you run your script on a saved request. The environment
# variable GLASSTABLE_CLI overrides this.
HOST = "glasstable-cli"

Json = dict[str, Any]


class Trace(Protocol):
    def to_json(self) -> Json: ...


@dataclass
class Answer:
    """Your move, with optional traces for the window to draw and a sentence for it to show."""

    move: str
    traces: Sequence[Trace | Json] = ()
    say: str = ""

    def __post_init__(self) -> None:
        given: Any = self.traces
        if isinstance(given, dict) or hasattr(given, "to_json"):
            self.traces = [given]


@dataclass
class Result:
    """How a game ended."""

    game: str
    seat: int
    seat_seed: int
    """The same as in the requests of that game."""
    view: Json
    """What your seat knew at the end."""
    scores: list[int]
    results: list[str]
    """Each seat's "win", "draw" or "loss"."""


class HostError(ValueError):
    """Glasstable refused something, for example an illegal move or an impossible position."""


def to_json_text(value: object) -> str:
    """Like `json.dumps`, but also accepts NumPy's numbers and arrays."""

    def plain(other: Any) -> object:
        if not hasattr(other, "tolist"):
            raise TypeError(f"A value of type {type(other).__name__} cannot be sent to Glasstable.")
        return other.tolist()

    return json.dumps(value, separators=(",", ":"), allow_nan=False, default=plain)


@dataclass
class Channel:
    """The two pipes between your program and Glasstable."""

    incoming: IO[Any]
    outgoing: IO[str]

    def send(self, line: str) -> None:
        self.outgoing.write(line + "\n")
        self.outgoing.flush()

    def ask(self, question: Json) -> Json:
        self.send(to_json_text({"type": "ask", **question}))
        for line in self.incoming:
            reply: Json = json.loads(line) if line.strip() else {}
            if reply.get("type") == "reply":
                if "error" in reply:
                    raise HostError(reply["error"])
                return reply
        sys.exit("The input closed before the host had replied.")


class State:
    """A game state to search, with every card face up. It is valid until you return your move."""

    def __init__(self, reply: Json, request: Request, move: str | None = None,
                 previous: State | None = None) -> None:
        self.move = move
        """The move that led here. None for a state from `sample` or `position`."""
        self.previous = previous
        """The state in which that move was made."""
        self.probability: float | None = reply.get("probability")
        """For a state from `outcomes`, the probability of this outcome."""
        self.actor: int | None = reply["actor"]
        """The seat that is to move. None once the game is over."""
        self.view: Json = reply["view"]
        self.moves: list[str] = reply["moves"]
        self.scores: list[int] | None = reply["scores"]
        """Each seat's points, once the game is over."""
        self.results: list[str] | None = reply["results"]
        """Each seat's "win", "draw" or "loss", once the game is over."""
        self._ask = functools.partial(request._ask, state=reply["state"])
        self._request = request

    def apply(self, move: str) -> State:
        """Returns the state after a move. This state does not change."""
        return State(self._ask("apply", move=move), self._request, move, self)

    def outcomes(self, move: str, seed: int | None = None) -> list[tuple[float, State]]:
        """Returns each way in which a move can turn out, and its probability.

        This uses only what the mover knows, whereas `apply` uses this state's hidden cards.
        """
        return [(outcome["probability"], State(outcome, self._request, move, self))
                for outcome in self._ask("outcomes", move=move, seed=seed)["outcomes"]]

    def playout(self, seed: int | None = None) -> list[str]:
        """Plays random moves to the end, and returns each seat's "win", "draw" or "loss"."""
        results: list[str] = self._ask("playout", seed=seed)["results"]
        return results

    def sample(self, seat: int, seed: int | None = None) -> State:
        """Returns a determinization: this state, with the cards that `seat` cannot see redealt."""
        return State(self._ask("sample", seat=seat, seed=seed), self._request)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self.view == other.view

    def __hash__(self) -> int:
        return hash(json.dumps(self.view))

    def __deepcopy__(self, memo: object) -> State:
        return self

    def __repr__(self) -> str:
        return f"State(actor={self.actor}, view={self.view})"


class Request:
    """Everything that your seat knows. Choose one of the legal moves in `moves`."""

    def __init__(self, message: Json, line: str | bytes, channel: Channel | None) -> None:
        self.game: str = message["game"]
        self.rules: Json = message["rules"]
        self.seat: int = message["seat"]
        self.view: Json = message["view"]
        self.events: list[Json] = message["events"]
        self.moves: list[str] = message["moves"]
        self.seed = int(message["seed"])
        self.seat_seed = int(message["seat_seed"])
        self.time_ms: int = message["time_ms"]
        self.parameters: Json = message.get("parameters", {})
        """The values of the parameters that you declared for this agent in the window."""
        self.wants_traces: bool = message.get("trace", True)
        self.wants_full_traces: bool = message.get("trace_in_full", False)
        """True in an audit, which checks every level of a search."""
        self.traces: list[Trace | Json] = []
        """Traces that are sent with your answer, after those that it lists itself."""
        self._id: int = message["id"]
        self._line = line
        self._channel = channel

    @functools.cached_property
    def random(self) -> random.Random:
        """A random generator that is seeded for this decision, so that games can be replayed."""
        return random.Random(self.seed)

    def sample(self) -> State:
        """Returns a determinization: your view, with the hidden cards dealt at random."""
        return State(self._ask("sample"), self)

    def position(self, position: Json) -> State:
        """Returns the state for a position that you describe, in the same form as `view`."""
        return State(self._ask("position", position=position), self)

    def _ask(self, op: str, **fields: Any) -> Json:
        assert self._channel
        return self._channel.ask({"id": self._id, "op": op, **fields})


AnyRequest = TypeVar("AnyRequest", bound=Request)

_being_answered: list[Request] = []


def current_request() -> Request | None:
    """Returns the request that your `decide` is answering, if it is running."""
    return _being_answered[-1] if _being_answered else None


def run(decide: Callable[[Request], Answer | str],
        on_result: Callable[[Result], object] | None = None) -> None:
    """Calls `decide` for each request, and `on_result` after each game, until the input closes.

    If you start the script yourself with a saved request or a case as its last argument, it
    answers only that one.
    """
    serve(decide, on_result, Request)


# The rest of this file is the machinery behind `run`.

def answer_of(decide: Callable[[AnyRequest], Answer | str], request: AnyRequest) -> Answer:
    """Calls `decide`, and gathers the traces that are wanted."""
    _being_answered.append(request)
    try:
        answer = decide(request)
    finally:
        _being_answered.pop()
    if not isinstance(answer, Answer):
        answer = Answer(answer)
    traces = {id(trace): trace for trace in (*answer.traces, *request.traces)}
    return Answer(answer.move, list(traces.values()) if request.wants_traces else [], answer.say)


def line_of(answer: Answer, **fields: object) -> str:
    """Returns an answer as a message of the protocol."""
    message: Json = {**fields, "move": answer.move, "say": answer.say}
    try:
        traces = [trace if isinstance(trace, dict) else trace.to_json() for trace in answer.traces]
        return to_json_text({**message, "traces": traces})
    except Exception as error:  # A trace that cannot be written must not cost you the move.
        return to_json_text({**message, "traces": [{"error": f"{type(error).__name__}: {error}"}]})


def result_of(message: Json) -> Result:
    return Result(message["game"], message["seat"], int(message["seat_seed"]), message["view"],
                  message["scores"], message["results"])


def serve(decide: Callable[[AnyRequest], Answer | str],
          on_result: Callable[[Result], object] | None, request_type: type[AnyRequest]) -> None:
    def converse(channel: Channel) -> None:
        for line in channel.incoming:
            message: Json = json.loads(line) if line.strip() else {}
            if message.get("type") == "decide":
                request = request_type(message, line, channel)
                random.seed(request.seed)  # So that games repeat even with `random.choice`.
                answer = answer_of(decide, request)
                wishes = {"wants_results": True} if on_result else {}
                sys.stderr.flush()
                channel.send(line_of(answer, id=message["id"], **wishes))
            elif message.get("type") == "result" and on_result:
                on_result(result_of(message))

    if not _names_saved_request(sys.argv[1:]):
        converse(Channel(sys.stdin.buffer, _take_standard_output()))
        return
    command = [os.environ.get("GLASSTABLE_CLI", HOST), "host", sys.argv[-1]]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          encoding="utf-8") as host:
        assert host.stdin and host.stdout
        converse(Channel(host.stdout, host.stdin))
    sys.exit(host.returncode)


def _names_saved_request(arguments: list[str]) -> bool:
    """An agent may take a JSON file of its own, such as its weights, so the name is not enough."""
    if _IS_SEATED or not arguments or not arguments[-1].endswith((".json", ".jsonl")):
        return False
    if sys.stdin.isatty():
        return True  # Nobody will type requests, and the host says what is wrong with the file.
    if not os.path.isfile(arguments[-1]):
        return False
    with open(arguments[-1], encoding="utf-8", errors="replace") as file:
        return re.search(r'"(position|protocol)"\s*:', file.read(), re.IGNORECASE) is not None


@functools.cache
def _take_standard_output() -> IO[str]:
    """Keeps standard output for the protocol, and sends everything else to standard error."""
    output = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    return output


def _hand_over_to_package() -> bool:
    """Python finds this file before an installed package of the same name, so this loads it."""
    here = os.path.dirname(os.path.abspath(__file__))
    elsewhere = [folder for folder in sys.path if os.path.abspath(folder) != here]
    spec = importlib.machinery.PathFinder.find_spec("glasstable", elsewhere)
    if not (spec and spec.loader and spec.origin and spec.submodule_search_locations):
        return False
    package = sys.modules["glasstable"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(package)
    package.kit.HOST = HOST
    return True


# Glasstable sets this variable for the programs that it starts. Such a program may print while it
# loads, before it calls `run`.
_IS_SEATED = "GLASSTABLE_AGENT" in os.environ

if not (__name__ == "glasstable" and _hand_over_to_package()) and _IS_SEATED:
    _take_standard_output()
