"""Builds traces: records of what your algorithm did, which Glasstable draws and audits.

To record a recursive search, put `@traced` above it. `Tree` records one by hand. `Mcts`,
`Population`, `Candidates` and `table` are for other algorithms. A mistake in recording never raises
an exception: Glasstable reports it, and your move still counts.
"""

from __future__ import annotations

import functools
import inspect
import json
import math
import re
import sys
from dataclasses import dataclass, field, replace
from types import CodeType, FrameType
from typing import Any, Callable, Iterable, Iterator, Mapping, Sequence, TypeVar, overload

Json = dict[str, Any]
Value = TypeVar("Value")
Function = TypeVar("Function", bound=Callable[..., Any])

# Glasstable's limits on one answer, with some room to spare.
_MAX_TRACES = 16
_MAX_NODES = 90_000
_MAX_BYTES = 6_500_000
_MAX_LEVELS = 60
_MAX_PLAYOUTS = 20_000

_MOVE_NAMES = ("move", "action", "reply", "mv", "m", "a")
_PLAYOUT_NAME = re.compile("(play|roll)_?out", re.I)


def _request() -> Any:
    """Returns the request that is being answered, or None."""
    current = getattr(sys.modules.get("glasstable"), "current_request", None)
    return current() if current else None


def _number(value: Any) -> float | str:
    """JSON has no infinity and no NumPy numbers, so this converts them."""
    if type(value) is int and -10**15 < value < 10**15:
        return value
    try:
        real = float(value)
    except OverflowError:
        real = math.inf if value > 0 else -math.inf
    except (TypeError, ValueError):
        return repr(value)
    if math.isnan(real):
        return "nan"
    if abs(real) >= 1e15:  # Such as sys.maxsize, which stands for infinity.
        return "inf" if real > 0 else "-inf"
    return int(real) if real.is_integer() else real


def _plain(value: Any) -> Any:
    """Returns a deep copy that holds only JSON's types."""
    return json.loads(json.dumps(
        value, default=lambda other: other.tolist() if hasattr(other, "tolist") else repr(other)))


def table(scores: Mapping[str, float], title: str = "Score") -> Json:
    """Returns a trace that lists each move with its score."""
    def row(move: str, score: float) -> Json:
        if math.isinf(score):
            return {"move": move, "score": math.copysign(1e9, score), "remark": str(float(score))}
        return {"move": move, "score": _number(score)}

    return {"kind": "table", "title": "Scores", "score_title": title,
            "rows": [row(move, score) for move, score in scores.items()]}


class Tree:
    """Records a tree search. Call `enter` and `leave` for every node, and `prune` at a cut-off.

    Record values as your search computes them: for MAX or, in negamax, for the side to move. Only
    the top `levels` of the tree are recorded, except in an audit. If a loop of its own searches
    the root's moves, the root need not be entered.
    """

    _request_of_trees: Any = None
    _trees: list[Tree] = []
    """The latest trees of that request, which have to fit into one answer."""

    def __init__(self, position: Json, depth: int | None = None, meaning: str = "",
                 levels: int = 3, negamax: bool = False, selective: bool = False) -> None:
        """Negamax is usually recognised without `negamax`. Set `selective` if your search skips
        moves or varies its depth on purpose, as a beam search does."""
        request = self._request = _request()
        self._heading = {"kind": "tree", "title": "Search tree", "position": _plain(position),
                         "depth": depth, "value_meaning": meaning, "negamax": negamax,
                         "selective": selective}
        self._wanted_levels = _MAX_LEVELS if request and request.wants_full_traces else levels
        self._prunes = False
        self._error = ""
        self._restart()
        if request is None or request is not Tree._request_of_trees:
            Tree._request_of_trees, Tree._trees = request, []
        Tree._trees = self._neighbours = Tree._trees
        self._neighbours.append(self)
        del self._neighbours[:-_MAX_TRACES]

    def _restart(self) -> None:
        self._levels = self._wanted_levels
        self._node_limit = _MAX_NODES
        self._nodes: list[Json] = []
        self._depths: list[int] = []
        self._sizes: dict[int, int] = {}
        self._open: list[tuple[int | None, int]] = []
        """Each unfinished node's number, if it is recorded, and the count of nodes before it."""
        self._top_moves: list[str | None] = []
        self._visited = 0
        self._visited_by_depth: list[int] = []

    def enter(self, move: str | None, kind: str, alpha: float | None = None,
              beta: float | None = None, probability: float | None = None,
              twin: int | None = None, note: object = None, board: object = None) -> int | None:
        """Starts the node that `move` leads to (None at the root).

        `kind` is "max", "min", "chance", "leaf", or "table" for a position that was found in a
        transposition table. A chance node's children are equally likely unless each has a
        `probability`. `board` is your own copy of the position, for an audit to check: a dictionary
        with some of the view's keys. Returns the node's number if it is recorded: pass that as the
        `twin` of a later "table" node with the same position.
        """
        depth = len(self._open)
        if depth == 0:
            self._start_top_node(move)
        if depth == len(self._visited_by_depth):
            self._visited_by_depth.append(0)
        self._visited_by_depth[depth] += 1
        self._visited += 1
        if len(self._nodes) > self._node_limit:
            self._levels = min(self._levels, len(self._visited_by_depth) - 1) - 1
            self._node_limit += _MAX_NODES
        if depth > self._levels:
            self._open.append((None, 0))
            return None
        node: Json = {"parent": self._open[-1][0] if depth else None,
                      "move": None if move is None else str(move), "type": kind}
        if alpha is not None or beta is not None:
            node["alpha"] = None if alpha is None or alpha == -math.inf else _number(alpha)
            node["beta"] = None if beta is None or beta == math.inf else _number(beta)
        if probability is not None:
            node["probability"] = _number(probability)
        if twin is not None:
            node["twin"] = twin
        if board is not None:
            node["board"] = _plain(board if isinstance(board, Mapping) else {"board": board})
        self._open.append((len(self._nodes), self._visited))
        self._nodes.append(node)
        self._depths.append(depth)
        if note is not None:
            self.note(note)
        return self._open[-1][0]

    def _start_top_node(self, move: str | None) -> None:
        """If one Tree records several searches, it keeps the last."""
        if move is None or None in self._top_moves or move in self._top_moves[:-1]:
            self._restart()
        self._top_moves.append(move)

    def _current(self) -> Json:
        """Returns the current node, or a spare dictionary if that node is not recorded."""
        number = self._open[-1][0] if self._open else None
        return {} if number is None else self._nodes[number]

    def note(self, text: object) -> None:
        """Adds a note to the current node. The window shows it when you select the node."""
        node = self._current()
        node["note"] = f"{node.get('note', '')} {text}".strip()[:500]

    def prune(self, moves: Iterable[str]) -> None:
        """Records that the search skips these moves of the current node."""
        depth = len(self._open)
        if depth <= self._levels:
            parent = self._open[-1][0] if depth else None
            pruned = [{"parent": parent, "move": str(move), "type": "pruned"} for move in moves]
            self._nodes += pruned
            self._depths += [depth] * len(pruned)
        elif depth == self._levels + 1:
            self._current()["cut"] = len(list(moves))

    def leave(self, value: Value) -> Value:
        """Ends the current node and returns `value`, so you can `return tree.leave(value)`."""
        if not self._open:
            self._error = "Tree.leave was called more often than Tree.enter."
            return value
        node = self._current()
        node["value"] = _number(value)
        if "alpha" in node and node["type"] != "leaf":
            self._notice_bounds(sys._getframe(1))
        number, visited = self._open[-1]
        if number and visited == self._visited and not isinstance(node["value"], str):
            # The move that caused a cut-off was not entered, so its value came from a table.
            del self._nodes[number + 1:], self._depths[number + 1:]
        self._close()
        return value

    def _close(self) -> None:
        number, visited = self._open.pop()
        if number is not None and self._visited > visited:
            self._sizes[number] = self._visited - visited + 1

    def _notice_bounds(self, search: FrameType) -> None:
        """A search that narrows its bounds but never passes them down leaves the same nodes as
        plain minimax. Only its variables tell the two apart."""
        if not self._prunes:
            bounds = (search.f_locals.get(name, math.inf) for name in ("alpha", "beta"))
            self._prunes = any(not isinstance(_number(bound), str) for bound in bounds)

    def _has_implied_root(self) -> bool:
        moves, request = self._top_moves, self._request
        return len(moves) > 1 or bool(moves and request and moves[0] in request.moves
                                      and self._heading["position"] == request.view)

    def _top_levels(self, levels: int) -> list[Json]:
        """Returns the nodes down to a level, with what lies below summed up in frontier nodes."""
        nodes: list[Json] = [{"type": "max"}] if self._has_implied_root() else []
        numbers: dict[int | None, int | None] = {None: 0 if nodes else None}
        for number, (node, depth) in enumerate(zip(self._nodes, self._depths)):
            if depth <= levels:
                numbers[number] = len(nodes)
                nodes.append({**node, "parent": numbers[node["parent"]]})
                if "twin" in node:
                    nodes[-1]["twin"] = numbers.get(node["twin"])
                if depth == levels and number in self._sizes:
                    nodes[-1].update(frontier=True, visited=self._sizes[number])
                    nodes[-1].setdefault("value", 0)
            elif depth == levels + 1 and node["type"] == "pruned":
                parent = nodes[numbers[node["parent"]] or 0]
                parent["cut"] = parent.get("cut", 0) + 1
        return nodes

    def to_json(self) -> Json:
        if self._open and not self._error:
            self._error = (f"Tree.enter was called {len(self._open)} more times than Tree.leave. "
                           "Call leave before every return.")
        if self._error:
            return {"error": self._error}
        all_nodes = sum(len(tree._nodes) + 1 for tree in {self, *self._neighbours})
        share = (len(self._nodes) + 1) / all_nodes
        levels = min(self._levels, len(self._visited_by_depth))
        nodes = self._top_levels(levels)
        while levels > 1 and _estimated_bytes(nodes) > _MAX_BYTES * share:
            levels -= 1
            nodes = self._top_levels(levels)
        counts = [1] * self._has_implied_root() + self._visited_by_depth
        return {**self._heading, **({"pruning": True} if self._prunes else {}),
                "visited_by_depth": counts[:_MAX_LEVELS], "nodes": nodes or [{"type": "max"}]}


def _estimated_bytes(items: list[Json]) -> float:
    sample = items[::len(items) // 500 + 1]
    return len(json.dumps(sample, separators=(",", ":"))) * len(items) / max(len(sample), 1)


@overload
def traced(function: Function) -> Function: ...


@overload
def traced(*, move: Callable[..., str] | None = None, board: Callable[..., object] | None = None,
           value: Callable[[Any], float] | None = None, depth: int | None = None,
           selective: bool = False) -> Callable[[Function], Function]: ...


def traced(function: Any = None, *, move: Callable[..., str] | None = None,
           board: Callable[..., object] | None = None, value: Callable[[Any], float] | None = None,
           depth: int | None = None, selective: bool = False) -> Any:
    """Records every call of a recursive search as a node, and sends the tree with your answer.

    Put it above each function of the recursion. It finds the state, `alpha` and `beta` among the
    arguments, and the value in the result, which may also be a pair of a value and a move.

    A search on its own board may need `move`, which turns variables of the loop over the moves
    into the game's notation: `move=lambda cell: str(cell + 1)`. `board` turns the arguments into
    some of the view's keys, for an audit to check. Both get the variables that their parameters
    name. `value` picks the value out of the result. `depth` and `selective` are as for `Tree`.
    """
    def decorate(search: Callable[..., Any]) -> Callable[..., Any]:
        recorded = _Search(search, move, board, value, depth, selective)

        @functools.wraps(search)
        def call(*positional: Any, **named: Any) -> Any:
            request = _request()
            if request is None or not request.wants_traces:
                return search(*positional, **named)
            recording = _Recording.of(request)
            entry = recording.guarded(recording.start, recorded, positional, named,
                                      sys._getframe(1))
            try:
                result = search(*positional, **named)
            except BaseException:
                recording.guarded(recording.abandon, entry)
                raise
            recording.guarded(recording.finish, entry, result)
            return result

        return call

    return decorate(function) if function else decorate


def note(text: object) -> None:
    """Adds a note to the node that a `traced` search is at."""
    recording = _Recording.latest
    if recording and recording.request is _request() and recording.tree and recording.calls:
        recording.tree.note(text)


def _is_state(value: object) -> bool:
    return hasattr(value, "actor") and hasattr(value, "view") and hasattr(value, "moves")


def _is_number(value: object) -> bool:
    return hasattr(value, "__float__") and not isinstance(value, (bool, str))


def _with_variables(function: Callable[..., Value], variables: Mapping[str, Any]) -> Value | None:
    """Calls a function with the variables that its parameters name, if there are such variables."""
    names = _parameters_of(function.__code__)
    if any(name not in variables for name in names):
        return None
    return function(*(variables[name] for name in names))


class _Search:
    """What `traced` knows about one function."""

    def __init__(self, function: Callable[..., Any], move: Callable[..., str] | None,
                 board: Callable[..., object] | None, value: Callable[[Any], float] | None,
                 depth: int | None, selective: bool) -> None:
        self.move, self.board, self.value = move, board, value
        self.depth, self.selective = depth, selective
        self.name: str = function.__name__
        self.code: CodeType = inspect.unwrap(function).__code__
        parameters = inspect.signature(function).parameters
        self.names = list(parameters)
        self.defaults = {name: each.default for name, each in parameters.items()
                         if each.default is not each.empty}
        self.alpha, self.beta = next(
            (pair for pair in (("alpha", "beta"), ("α", "β"), ("a", "b"), ("lo", "hi"))
             if all(name in parameters for name in pair)), ("alpha", "beta"))
        self.move_name = self._parameter(r"(last_|prev_)?(move|action)")
        self.depth_name = self._parameter(r".*depth.*|d|ply|plies|level")
        self.side_name = self._parameter(r".*max(?!_?depth).*")
        name = re.sub(r"mini?_?max|nega_?max|expecti\w*max", "", self.name.lower())
        self.kind = ("chance" if re.search("chance|exp_|expected|average", name)
                     else "max" if "max" in name else "min" if "min" in name else None)
        self.is_playout = bool(_PLAYOUT_NAME.search(self.name))
        self.may_be_helper = not (move or self.depth_name or self.alpha in parameters
                                  or self.beta in parameters)
        """True if it has none of a search's usual parameters, like an evaluation function."""
        self.is_below_root = False
        """Whether it has been called for any node but a root."""
        self._value_index: int | None = None

    def _parameter(self, pattern: str) -> str:
        return next((name for name in self.names if re.fullmatch(pattern, name, re.I)), "")

    def kind_of(self, arguments: Json) -> str | None:
        """Returns "max", "min" or "chance" if the function's name or an argument says which."""
        is_max = arguments.get(self.side_name)
        return self.kind or (("max" if is_max else "min") if isinstance(is_max, bool) else None)

    def is_trying_move(self, frame: FrameType) -> bool:
        """Whether a function has a variable of its own that holds a move for this search."""
        names = _parameters_of(self.move.__code__) if self.move else _MOVE_NAMES
        given = (*_parameters_of(frame.f_code), *frame.f_code.co_freevars)
        return any(name in frame.f_locals and name not in given for name in names)

    def value_in(self, result: Any) -> Any:
        if self.value:
            return self.value(result)
        if not isinstance(result, (tuple, list)):
            return getattr(result, "value", getattr(result, "score", result))
        # A move may be a number too, but the first call to return is a leaf, which has no move.
        if self._value_index is None:
            self._value_index = next((index for index, item in enumerate(result)
                                      if _is_number(item)), 0)
        return result[self._value_index]


@dataclass
class _Call:
    """A call of a traced function that has not yet returned."""

    search: _Search
    state: Any
    depth: Any
    node: Json
    continues: tuple[_Search, ...] = ()
    """The callers whose node this call only continues, as `max_value` does for `value`."""
    kind: str | None = None
    """What such a call says about the node. It counts only if the call searches moves."""
    move: str | None = None
    """The move that leads to the node. A root has none."""
    has_outcomes: bool = False
    """True for a chance node that has its parent's state, and applies a move to that."""
    moves: list[str] = field(default_factory=list)
    """The legal moves, if they are known."""
    tried: list[str] = field(default_factory=list)
    open_chance: str | None = None
    """The move whose outcomes this call is looping over."""
    outcomes: int = 0
    last_child: _Call | None = None

    def has_applied(self, state: Any) -> bool:
        """Whether this call got its parent's state, and has made this one by its own move."""
        return (not self.moves and not self.has_outcomes and self.move is not None
                and getattr(state, "move", None) == self.move
                and getattr(state, "previous", None) == self.state)


class _Recording:
    """Turns the calls of traced functions during one request into trees."""

    latest: _Recording | None = None

    def __init__(self, request: Any) -> None:
        self.request = request
        self.tree: Tree | None = None
        self.calls: list[_Call] = []
        self._root: _Call | None = None
        """Stands for a loop over the root's moves that is not itself traced."""
        self._trees: list[Tree] = []
        self._starters: set[_Search] = set()
        """The traced functions that were found to lie outside the recursion."""
        self._is_broken = False

    @staticmethod
    def of(request: Any) -> _Recording:
        if _Recording.latest is None or _Recording.latest.request is not request:
            _Recording.latest = _Recording(request)
        return _Recording.latest

    def guarded(self, step: Callable[..., Value], *arguments: Any) -> Value | None:
        try:
            if not self._is_broken:
                return step(*arguments)
        except Exception as error:
            self._is_broken = True
            self.request.traces.insert(0, {"error": f"@traced could not record a call: {error}"})
        return None

    def start(self, search: _Search, positional: tuple[Any, ...], named: Json,
              caller: FrameType) -> _Call | None:
        """Returns None for a call that is no part of a tree."""
        arguments = {**search.defaults, **dict(zip(search.names, positional)), **named}
        state = next((each for each in arguments.values() if _is_state(each)), None)
        if self.calls and self._only_starts_searches(search, arguments, state, caller):
            self._starters.add(self.calls[0].search)
            self.abandon(self.calls[0])
        parent = self.calls[-1] if self.calls else None
        if (parent.search if parent else search).is_playout or (
                search.may_be_helper and _PLAYOUT_NAME.search(caller.f_code.co_name)):
            return None
        if parent and self._continues(parent, search, arguments, state, caller):
            self.calls.append(replace(parent, search=search, kind=search.kind_of(arguments),
                                      continues=(*parent.continues, parent.search)))
        else:
            self._start_node(search, arguments, state, parent, caller)
        return self.calls[-1]

    def _only_starts_searches(self, search: _Search, arguments: Json, state: Any,
                              caller: FrameType) -> bool:
        """Whether this call shows that the one taken for the root lies outside the recursion, as
        `decide` and a loop of iterative deepening do."""
        top = self.calls[0]
        if len(self.calls) > 1 or top.move is not None or top.tried or top.search is search:
            return False
        if top.state is None:
            return state is not None or (
                not (search.may_be_helper or top.search.move or search in self._starters)
                and _move_tried(search, arguments, top, caller) is None)
        if state is top.state:
            return not (search.may_be_helper or search.move_name or search.move)
        return getattr(state, "move", "") is None and state.moves == self.request.moves

    def _continues(self, parent: _Call, search: _Search, arguments: Json, state: Any,
                   caller: FrameType) -> bool:
        """Whether a call works on its caller's node, as an evaluation function does."""
        if state is None and parent.state is not None:
            return search.may_be_helper
        if search is parent.search or search in parent.continues:
            return False
        if state is not parent.state:
            return search.may_be_helper and parent.has_applied(state) and not search.move_name
        depth = arguments.get(search.depth_name)
        if search.move_name and search.kind == "chance":
            return False
        if depth == parent.depth and (state is not None or depth is not None):
            return True
        if _move_tried(search, arguments, parent, caller) is None:
            return state is not None or search.may_be_helper
        # One level down in a loop over the moves, the search has forgotten to apply the move.
        is_next_level = _is_number(parent.depth) and depth in (parent.depth - 1, parent.depth + 1)
        return state is not None and not (is_next_level or search.move_name or search.move)

    def _start_node(self, search: _Search, arguments: Json, state: Any, parent: _Call | None,
                    caller: FrameType) -> None:
        depth, kind = arguments.get(search.depth_name), search.kind_of(arguments)
        is_same_state = parent is not None and state is parent.state
        has_outcomes = kind == "chance" and search.move_name != "" and (is_same_state or not parent)
        elder = getattr(parent or self._root, "last_child", None)
        _check_level(search, state, parent, elder and elder.state, caller)
        move = self._move_to(search, arguments, state, parent, caller)
        if parent:
            _check_helpers(search, state, move, parent)
            if parent.kind and parent.node:
                parent.node.update(type=parent.kind, guessed=False)
        # Some functions get their parent's state, and apply the move themselves.
        is_applied = getattr(state, "move", move) in (move, None) and not is_same_state
        seen_state = state if is_applied and not has_outcomes else None
        parent = parent or self._start_tree(search, state, move, caller)
        tree = self.tree
        assert tree
        if self.calls and search.alpha in arguments:
            tree._notice_bounds(caller)
        probability = None
        if parent:
            move, probability = self._join(parent, move, seen_state, caller)
        actor = getattr(seen_state, "actor", None)
        if actor is not None:
            guess = "max" if actor == self.request.seat else "min"
        else:
            guess = "min" if parent and parent.node.get("type") == "max" else "max"
        board = _with_variables(search.board, arguments) if search.board else None
        tree.enter(move, kind or guess, arguments.get(search.alpha), arguments.get(search.beta),
                   probability, board=board)
        node = tree._current()
        node["guessed"] = kind is None
        if actor is not None:
            node["seat"] = actor
        self.calls.append(_Call(search, state, depth, node, move=move, has_outcomes=has_outcomes,
                                moves=getattr(seen_state, "moves", [])))
        if parent:
            parent.last_child, search.is_below_root = self.calls[-1], True

    def _move_to(self, search: _Search, arguments: Json, state: Any, parent: _Call | None,
                 caller: FrameType) -> str | None:
        """Returns the move that leads to a call, or None for a root."""
        is_named = search.move or isinstance(arguments.get(search.move_name), str)
        if not is_named and hasattr(state, "move") and (state.move is not None or not parent):
            move = state.move
        else:
            move = _move_tried(search, arguments, parent, caller, self.request.moves)
        if move is None and parent and not parent.has_outcomes:
            raise ValueError("the move that leads to a call was not found. Keep it in a variable "
                             "named move, or use @traced(move=...).")
        return None if move is None else str(move)

    def _start_tree(self, search: _Search, state: Any, move: str | None,
                    caller: FrameType) -> _Call | None:
        """Handles a call from outside the recursion. Returns its parent, unless it is a root."""
        root = state
        if move is not None and getattr(state, "move", move) is not None:
            root = next((each for each in caller.f_locals.values()
                         if _is_state(each) and each is not state
                         and each.moves == self.request.moves
                         and getattr(each, "move", None) is None), None)
        loop = self._root
        if move is None or not loop or loop.state is not root or move in loop.tried[:-1]:
            self.tree = _CallTree(root.view if root else self.request.view, search.depth,
                                  selective=search.selective)
            self._trees.append(self.tree)
            self.request.traces.append(self.tree)
            if len(self._trees) > _MAX_TRACES:
                self.request.traces.remove(self._trees.pop(0))
            self._root = None if move is None else _Call(search, root, None, {"type": "max"})
        return self._root

    def _join(self, parent: _Call, move: str | None, state: Any,
              caller: FrameType) -> tuple[str | None, float | None]:
        """Adds a child to a call, and returns the child's name and probability. If the caller loops
        over the outcomes of a move, they are put below a chance node."""
        assert self.tree
        probability = getattr(state, "probability", None)
        if not hasattr(state, "probability") or parent.node.get("type") == "chance":
            probability = next((caller.f_locals[name] for name in ("probability", "prob", "p")
                                if _is_number(caller.f_locals.get(name))), probability)
        is_outcome = probability is not None and probability < 1
        if parent.open_chance is not None and parent.open_chance != move:
            self._close_chance(parent)
        if parent.has_outcomes:
            parent.outcomes += 1
            return f"outcome {parent.outcomes}", probability
        if move is not None:
            parent.tried.append(move)
        if parent.node.get("type") == "chance":
            return move, probability
        if not is_outcome:
            return move, None
        if parent.open_chance is None:
            self.tree.enter(move, "chance")
            parent.open_chance, parent.outcomes = move, 0
        parent.outcomes += 1
        return f"outcome {parent.outcomes}", probability

    def _close_chance(self, call: _Call) -> None:
        assert self.tree
        self.tree._close()
        call.open_chance = None

    def finish(self, call: _Call | None, result: Any) -> None:
        if not self.calls or call is not self.calls[-1]:
            return
        tree, search = self.tree, call.search
        assert tree
        if call.open_chance is not None:
            self._close_chance(call)
        if call.continues:
            self.calls.pop()
            self.calls[-1].outcomes = call.outcomes
            return
        value = search.value_in(result)
        has_value = hasattr(value, "__float__")
        is_root = call.move is None and len(self.calls) == 1
        if call.tried or call.outcomes:
            tried = set(call.tried)
            tree.prune([move for move in call.moves if move not in tried])
        elif is_root and (not has_value
                          or (search.may_be_helper and (call.state is None or call.moves))):
            self.abandon(call)  # It searched nothing.
            return
        else:
            call.node["type"] = "leaf"
            call.node.pop("seat", None)
        if not is_root and not has_value:
            raise ValueError(f"{search.name} returned {value!r:.40}, which is not a number. Return "
                             "the node's value, or pick it out with @traced(value=...). If the "
                             "function only helps the search, remove @traced from above it.")
        # A function for the root alone may return only a move, which on an own board is a number.
        may_be_move = (call.state is None and isinstance(result, int) and call.tried
                       and not search.is_below_root)
        if has_value and not may_be_move:
            call.node["value"] = _number(value)
        self.calls.pop()
        tree._close()

    def abandon(self, call: _Call | None) -> None:
        """Forgets a call and its tree, for example because time ran out and it raised an error."""
        if not self.calls or call is not self.calls[-1]:
            return
        self.calls.pop()
        if self.tree in self._trees:
            self._trees.remove(self.tree)
            self.request.traces.remove(self.tree)
        self._root = None


def _move_tried(search: _Search, arguments: Json, parent: _Call | None, caller: FrameType,
                root_moves: Sequence[str] = ()) -> object:
    """Returns the move that a call's arguments or its caller's variables name, if any."""
    if search.move:
        return _with_variables(search.move, caller.f_locals)
    if isinstance(arguments.get(search.move_name), str):
        return arguments[search.move_name]
    if parent:
        return _loop_variable(caller, parent.moves or None, parent.search.names)
    return _loop_variable(caller, root_moves, [])


def _check_helpers(search: _Search, state: Any, move: str | None, parent: _Call) -> None:
    """Raises an error if a call shows that an earlier one was wrongly taken for a node."""
    elder = parent.last_child
    if parent.has_applied(state) and not (search.move_name or search.move):
        helper = parent.search  # It only made the move.
    elif (elder and elder.search.may_be_helper and elder.search is not search
          and move in parent.tried and not elder.tried and not parent.outcomes):
        helper = elder.search  # It only put the moves in order.
    else:
        return
    raise ValueError(f"{helper.name} only helps the search. Remove @traced from above it.")


def _loop_variable(frame: FrameType, legal: Sequence[str] | None,
                   parameters: Sequence[str]) -> str | None:
    """Finds the move that a loop is trying among the variables of its function."""
    moves = {name: value for name, value in frame.f_locals.items()
             if isinstance(value, str) and name not in parameters and "best" not in name.lower()
             and (legal is None or value in legal)}
    fallback = next(iter(moves), "") if legal else ""
    return moves.get(next((name for name in _MOVE_NAMES if name in moves), fallback))


def _parameters_of(code: CodeType) -> tuple[str, ...]:
    return code.co_varnames[:code.co_argcount]


def _frames_up_to(parent: _Call | None, frame: FrameType | None) -> Iterator[FrameType]:
    """Yields a frame and its callers, as far as the traced call that they are in."""
    while frame:
        yield frame
        frame = None if parent and frame.f_code is parent.search.code else frame.f_back


def _skips_level(state: Any, parent: _Call | None, sibling: Any) -> bool:
    """Whether a state is two or more moves below its parent's, or else below the root. A state
    that follows its elder sibling comes from a bug in the search, which is left to the audit."""
    before = getattr(state, "previous", None)
    if getattr(before, "move", None) is None or (parent and before == parent.state):
        return False
    if before == sibling:
        return False
    while parent and before is not None and before != parent.state:
        before = before.previous
    return before is not None


def _check_level(search: _Search, state: Any, parent: _Call | None, sibling: Any,
                 caller: FrameType) -> None:
    """Raises an error if the level above a call was not recorded."""
    if state is not None and not _skips_level(state, parent, sibling):
        return
    frames = list(_frames_up_to(parent, caller))
    untraced = [frame for frame in (frames[:-1] if parent else frames)
                if not frame.f_code.co_name.startswith("<")]
    if state is not None:
        untraced = [frame for frame in untraced
                    if any(_is_state(frame.f_locals.get(name))
                           for name in _parameters_of(frame.f_code))]
    else:
        # An own board has no history, but two nested loops over moves show the missing level.
        untraced = [frame for frame in untraced
                    if parent or frame.f_code.co_name in _names_in(search.code)]
        if not untraced or sum(search.is_trying_move(frame) for frame in frames) < 2:
            return
    if untraced:
        name = untraced[0].f_code.co_name
        raise ValueError(f"{name} is a part of the search, but is not recorded, so a level is "
                         f"missing above {search.name}. Put @traced above {name} too.")
    raise ValueError(f"{search.name} gets a state that is two or more moves on from its caller's. "
                     "Make one move for each call, or record the search by hand with Tree.")


def _names_in(code: CodeType) -> set[str]:
    """Returns the outside names that a function uses, including those in its comprehensions."""
    inner = (_names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return {*code.co_names, *code.co_freevars}.union(*inner)


class _CallTree(Tree):
    """The tree of a `traced` search. Where nothing said whether a node is MAX, MIN or chance, the
    side to move was taken as a guess. The finished search shows whether the guess was right."""

    def to_json(self) -> Json:
        if len(self._open) == 1 and self._current().get("type") == "chance":
            self._close()  # The last move of a loop over the root's moves and their outcomes.
        children: dict[int, list[Json]] = {}
        for node in self._nodes:
            if "value" in node and node["parent"] is not None:
                children.setdefault(node["parent"], []).append(node)
        guessed = [number for number, node in enumerate(self._nodes) if node.pop("guessed", False)
                   and node["type"] in ("max", "min")]
        kinds = [(self._nodes[number]["type"], _kind_shown(self._nodes[number], children[number]))
                 for number in guessed if number in children]
        renamed: dict[str, str] = {}
        if kinds.count(("min", "chance")) > kinds.count(("min", "min")) and not self._prunes:
            renamed = {"min": "chance"}  # Expectimax takes the opponent to move at random.
        elif (kinds.count(("max", "min")) + kinds.count(("min", "max"))
              > kinds.count(("max", "max")) + kinds.count(("min", "min"))):
            renamed = {"max": "min", "min": "max"}  # The values are for the other seat.
        for number in guessed:
            node = self._nodes[number]
            node["type"] = renamed.get(node["type"], node["type"])
        return super().to_json()


def _kind_shown(node: Json, children: list[Json]) -> str | None:
    """Returns how a node treated its children, if their values or bounds show it."""
    try:
        value, values = float(node["value"]), [float(child["value"]) for child in children]
    except (KeyError, ValueError):
        return None
    if min(values) < max(values):
        if value in (min(values), max(values)):
            return "max" if value == max(values) else "min"
        if math.isclose(value, sum(values) / len(values)) and value != -min(values):
            return "chance"
    first, last = children[0], children[-1]
    changed = [name for name in ("alpha", "beta") if first.get(name) != last.get(name)]
    return {"alpha": "max", "beta": "min"}[changed[0]] if len(changed) == 1 else None


class Mcts:
    """Records a Monte Carlo tree search. Call `playout` after each backpropagation.

    Your nodes need a `move`, a count such as `visits`, and a sum of rewards such as `wins` or
    `total`. If they have other names, pass `stats`, which returns those three for a node.
    """

    def __init__(self, stats: Callable[[Any], tuple[str | None, int, float]] | None = None) -> None:
        self._stats = stats or _usual_stats
        self._request = _request()
        self._root = _MctsNode()
        self._rewards = [0.0, 1.0]
        self._snapshots: list[_MctsNode] = []
        self._log: list[Json] = []
        self._error = ""

    def playout(self, path: Any, results: Any = None) -> None:
        """`path` is the playout's last node in the tree, if nodes have a `parent`, and otherwise a
        list of the nodes from the root down. `results` is the finished game, or its `results`."""
        if self._error or not self._request or not self._request.wants_traces:
            return
        try:
            self._add([self._stats(node) for node in _nodes_below_root(path)],
                      getattr(results, "results", results))
        except Exception as error:
            self._error = f"Mcts.playout could not read a node: {error}"

    def _add(self, path: list[tuple[str | None, int, float]], results: Any) -> None:
        steps: list[Json] = [{"move": str(move), "visits": int(visits), "total": float(total)}
                             for move, visits, total in path if move is not None]
        node = self._root
        node.visits += 1
        for step in steps:
            node = node.children.setdefault(step["move"], _MctsNode())
            reward = step["total"] - node.total
            self._rewards = [min(self._rewards[0], reward), max(self._rewards[1], reward)]
            node.visits, node.total = step["visits"], step["total"]
        if self._request.wants_full_traces and len(self._log) < _MAX_PLAYOUTS:
            is_known = isinstance(results, (list, tuple)) and {*results} <= {"win", "draw", "loss"}
            self._log.append({"path": steps, "results": list(results) if is_known else None})
        if self._root.visits >= (self._snapshots[-1].visits * 3 // 2 if self._snapshots else 10):
            self._snapshots.append(self._snapshot())

    def _snapshot(self) -> _MctsNode:
        """Copies the numbers of the root and its children."""
        return replace(self._root, children={move: replace(child, children=dict(child.children))
                                             for move, child in self._root.children.items()})

    def _tally(self, node: _MctsNode) -> Json:
        """The window shows means from 0 to 1, so other rewards are scaled to that range."""
        low, high = self._rewards
        mean = (node.total / node.visits - low) / (high - low) if node.visits else 0
        return {"visits": node.visits, "mean": min(max(mean, 0), 1)}

    def _top(self, root: _MctsNode) -> list[Json]:
        """Returns the root and its most visited children."""
        seat = self._request.seat
        nodes = [{"seat": seat, "visits": root.visits, "mean": 0,
                  "hidden": max(len(root.children) - 6, 0)}]
        for move, child in sorted(root.children.items(), key=lambda item: -item[1].visits)[:6]:
            nodes.append({"parent": 0, "move": move, "seat": seat, "hidden": len(child.children),
                          **self._tally(child)})
        return nodes

    def to_json(self) -> Json:
        if self._error or not self._request:
            return {"error": self._error or "Make the Mcts inside your decide function."}
        moves = list(dict.fromkeys([*self._request.moves, *self._root.children]))
        steps: list[Json] = [
            {"phase": "progress", "playouts": root.visits, "tree": self._top(root),
             "tallies": [self._tally(root.children.get(move, _MctsNode())) for move in moves]}
            for root in [*self._snapshots, self._root]]
        steps[-1]["phase"] = "result"
        log = self._log
        while _estimated_bytes(log) > _MAX_BYTES / 2:
            log = log[:len(log) // 2]
        return {"kind": "mcts", "title": "Tree search", "moves": moves, "steps": steps, "log": log}


@dataclass
class _MctsNode:
    visits: int = 0
    total: float = 0
    children: dict[str, _MctsNode] = field(default_factory=dict)


def _field(node: Any, *names: str) -> Any:
    """Returns the first of these attributes or keys that a node has, or else None."""
    found = (node.get(name) if isinstance(node, Mapping) else getattr(node, name, None)
             for name in names)
    return next((value for value in found if value is not None), None)


def _nodes_below_root(path: Any) -> list[Any]:
    if isinstance(path, (list, tuple)):
        return list(path)
    nodes = []
    while _field(path, "parent") is not None:
        nodes.append(path)
        path = _field(path, "parent")
    return nodes[::-1]


def _usual_stats(node: Any) -> tuple[str | None, int, float]:
    move = _field(node, "move", "action", "parent_action") or _field(_field(node, "state"), "move")
    visits = _field(node, "visits", "visit_count", "n", "N")
    total = _field(node, "wins", "total", "total_reward", "value_sum", "reward", "w", "W", "U",
                   "score", "value", "q", "Q")
    if not _is_number(visits) or not _is_number(total):
        raise ValueError("it has no visits or no wins. Pass stats= to Mcts.")
    return move, visits, total


class Candidates:
    """Records a greedy choice. Call `rule` for each rule that you try, until one picks a move."""

    def __init__(self, effects: Mapping[str, str], situation: str = "") -> None:
        """`effects` says in a few words what each legal move would do."""
        self._effects = effects
        self._situation = situation
        self._rules: list[Json] = []
        self._chosen = 0

    def rule(self, name: str, selection: str, objective: str, scores: Mapping[str, int],
             chosen: str | None) -> None:
        """`scores` has a score for each move that the rule selects. With none, `chosen` is None."""
        verdicts = [{"fate": "chosen" if move == chosen else "outscored", "score": scores[move]}
                    if move in scores else {"fate": "not_selected"} for move in self._effects]
        self._rules.append({"name": name, "selection": selection, "objective": objective,
                            "verdicts": verdicts})
        if chosen is not None:
            self._chosen = list(self._effects).index(chosen)

    def to_json(self) -> Json:
        return {"kind": "candidates", "title": "Greedy choice", "situation": self._situation,
                "candidates": [{"move": move, "effect": effect}
                               for move, effect in self._effects.items()],
                "rules": self._rules, "fired": len(self._rules) - 1, "chosen": self._chosen}


@dataclass(frozen=True)
class Row:
    """One chromosome of a population, and where it came from. Rows are numbered from 0."""

    genes: Sequence[str]
    """What each gene stands for, such as a move. At most 16."""
    terms: Sequence[float]
    """The parts of the fitness, which is their sum."""
    move: str
    """The move to play if this chromosome is the fittest."""
    parent: int | None = None
    mate: int | None = None
    """`parent` and `mate` are row numbers in the previous step."""
    elite: int | None = None
    """For a row kept by elitism, its row number in the previous generation."""
    changed: Sequence[int] = ()
    """The indexes of the genes that came from the mate or were mutated."""
    numbers: Sequence[int] = ()
    """The row's weight on the roulette wheel, or the spin or tournament rows that picked it."""
    repaired: Sequence[int] = ()
    """The indexes of the genes that were then changed to keep the chromosome valid."""

    @property
    def fitness(self) -> float:
        return sum(self.terms)


class Population:
    """Records a genetic algorithm. Call `step` with the whole population after each stage."""

    def __init__(self, terms: Sequence[str], encoding: str, mutation_rate: int,
                 selection: str = "tournament", crossover: str = "one_point") -> None:
        """`mutation_rate` is in percent."""
        self._heading = {"kind": "population", "title": "Evolution", "terms": terms,
                         "encoding": encoding, "mutation_rate": mutation_rate,
                         "selection": selection, "crossover": crossover}
        self._steps: list[tuple[int, str, Sequence[Row]]] = []

    def step(self, generation: int, stage: str, rows: Sequence[Row]) -> None:
        """Generation 0 has the stage "start". A later generation may have these stages, in this
        order: "wheel", "selection", "crossover", "mutation", "fitness" and "elitism"."""
        # The lists are copied, because later stages may change them in place.
        self._steps.append((generation, stage, [
            replace(row, genes=tuple(row.genes), terms=tuple(row.terms),
                    changed=tuple(row.changed), numbers=tuple(row.numbers)) for row in rows]))

    def to_json(self) -> Json:
        alleles: dict[str, int] = {}
        chromosomes: dict[tuple[tuple[int, ...], tuple[int, ...], str], int] = {}
        # A trace holds whole numbers, so a fractional fitness is given in thousandths.
        scale = 1 if all(term == int(term) for _, _, rows in self._steps for row in rows
                         for term in row.terms) else 1000

        def row_json(row: Row) -> Json:
            genes = tuple(alleles.setdefault(str(gene), len(alleles)) for gene in row.genes)
            terms = tuple(round(float(term) * scale) for term in row.terms)
            number = chromosomes.setdefault((genes, terms, row.move), len(chromosomes))
            return {"chromosome": number, "fitness": round(float(row.fitness) * scale),
                    "parent": row.parent, "mate": row.mate, "elite": row.elite,
                    "changed": list(row.changed), "repaired": list(row.repaired),
                    "numbers": list(row.numbers)}

        steps = [{"generation": generation, "stage": stage, "rows": [row_json(row) for row in rows]}
                 for generation, stage, rows in self._steps]
        best = max(self._steps[-1][2], key=lambda row: row.fitness)
        return {**self._heading, "steps": steps, "move": best.move,
                "chromosomes": [{"genes": list(genes), "terms": list(terms), "move": move}
                                for genes, terms, move in chromosomes],
                "columns": [f"Gene {gene + 1}" for gene in range(len(best.genes))],
                "alleles": [{"gene": gene, "move": name} for name, gene in alleles.items()]}
