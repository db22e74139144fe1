"""Talks to Glasstable, so that an agent need only be a function from a Request to a move.

Importing it sends all that is printed to standard error, as standard output carries the protocol.
"""

from __future__ import annotations

import json
import os
import random
import subprocess
import sys
from dataclasses import dataclass, field
from typing import IO, Any, Callable, Protocol, Sequence

# It serves a saved request. The variable GLASSTABLE_CLI wins over this.
HOST = "glasstable-cli"

Json = dict[str, Any]

_protocol_output = os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(2, 1)
sys.stdout.flush()
sys.stdout = sys.stderr


class Trace(Protocol):
    def to_json(self) -> Json: ...


@dataclass
class Answer:
    """A move, with the traces of the run that chose it and perhaps a sentence."""

    move: str
    traces: Sequence[Trace | Json] = ()
    say: str = ""


class HostError(Exception):
    """The host could not do what it was asked, as for an illegal move."""


@dataclass
class _Channel:
    incoming: IO[Any]
    outgoing: IO[str]

    def send(self, message: Json) -> None:
        self.outgoing.write(json.dumps(message, separators=(",", ":"), allow_nan=False) + "\n")
        self.outgoing.flush()

    def receive(self, kind: str) -> Json | None:
        """The next message of this type, or None once the input has closed."""
        for line in self.incoming:
            message: Json = json.loads(line) if line.strip() else {}
            if message.get("type") == kind:
                return message
        return None


@dataclass
class State:
    """An imagined game, with every card face up. It lasts until the request is answered."""

    actor: int | None
    """The seat that is to move. None once the game is over."""
    view: Json
    moves: list[str]
    scores: list[int] | None
    """Each seat's points, once the game is over."""
    results: list[str] | None
    """Then also "win", "draw" or "loss" for each seat."""
    _handle: int = field(repr=False)
    _request: Request = field(repr=False)

    def apply(self, move: str) -> State:
        """The state after a move. This one does not change."""
        return self._request.ask("apply", state=self._handle, move=move)


class Request:
    """All that your seat knows."""

    def __init__(self, message: Json, channel: _Channel) -> None:
        self.game: str = message["game"]
        self.rules: Json = message["rules"]
        self.seat: int = message["seat"]
        self.view: Json = message["view"]
        self.events: list[Json] = message["events"]
        self.moves: list[str] = message["moves"]
        self.seed = int(message["seed"])
        self.seat_seed = int(message["seat_seed"])
        self.time_ms: int = message["time_ms"]
        self.wants_traces: bool = message.get("trace", True)
        self._id: int = message["id"]
        self._channel = channel
        self._random: random.Random | None = None

    @property
    def random(self) -> random.Random:
        """Draw only from this, and the same seed gives the same game."""
        if self._random is None:
            self._random = random.Random(self.seed)
        return self._random

    def sample(self) -> State:
        """A state that fits your view. What you cannot see is dealt at random."""
        return self.ask("sample")

    def position(self, position: Json) -> State:
        """A state of your own making, in the form of a view."""
        return self.ask("position", position=position)

    def ask(self, op: str, **fields: Any) -> State:
        self._channel.send({"type": "ask", "id": self._id, "op": op, **fields})
        reply = self._channel.receive("reply")
        if reply is None:
            sys.exit("The input closed before the host had replied.")
        if "error" in reply:
            raise HostError(reply["error"])
        return State(reply["actor"], reply["view"], reply["moves"], reply["scores"],
                     reply["results"], reply["state"], self)


def run(decide: Callable[[Request], Answer | str]) -> None:
    """Answers requests until the input closes or, if the script is given a file, just that one."""
    if len(sys.argv) < 2 or not sys.argv[1].endswith((".json", ".jsonl")):
        _serve(decide, _Channel(sys.stdin.buffer, _protocol_output))
        return
    command = [os.environ.get("GLASSTABLE_CLI", HOST), "host", sys.argv[1]]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          encoding="utf-8") as host:
        assert host.stdin and host.stdout
        _serve(decide, _Channel(host.stdout, host.stdin))
    sys.exit(host.returncode)


def _serve(decide: Callable[[Request], Answer | str], channel: _Channel) -> None:
    while message := channel.receive("decide"):
        request = Request(message, channel)
        answer = decide(request)
        if not isinstance(answer, Answer):
            answer = Answer(answer)
        traces = [trace if isinstance(trace, dict) else trace.to_json()
                  for trace in answer.traces if request.wants_traces]
        sys.stderr.flush()
        channel.send({"id": message["id"], "move": answer.move, "traces": traces,
                      "say": answer.say})
