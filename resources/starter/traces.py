"""Builds traces: records of what your algorithm did, which Glasstable draws in its panels."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any, Mapping, Sequence

Json = dict[str, Any]


def table(scores: Mapping[str, float], title: str = "Score") -> Json:
    """Returns a trace that lists each move with its score."""
    return {"kind": "table", "title": "Scores", "score_title": title,
            "rows": [{"move": move, "score": score} for move, score in scores.items()]}


def _tree_value(value: float) -> float | str:
    """JSON has no infinity and no NumPy numbers, so this converts them."""
    if math.isinf(value):
        return "inf" if value > 0 else "-inf"
    return int(value) if value == int(value) else float(value)


class Tree:
    """Records a tree search. Call `enter` and `leave` for every node, and `prune` at a cut-off.

    Values are scored for MAX, and may be infinite. Only the top `levels` of the tree are recorded.
    """

    def __init__(self, position: Json, depth: int, meaning: str = "", levels: int = 3) -> None:
        self._heading = {"kind": "tree", "title": "Search tree", "position": position,
                         "depth": depth, "value_meaning": meaning}
        self._levels = levels
        self._nodes: list[Json] = []
        self._open: list[int] = []
        self._depth = -1
        self._visited_by_depth: list[int] = []

    def enter(self, move: str | None, kind: str, alpha: float = -math.inf,
              beta: float = math.inf, probability: float | None = None,
              twin: int | None = None) -> int | None:
        """Starts the node that `move` leads to (None at the root).

        `kind` is "max", "min", "chance", "leaf", or "table" for a position that was found in a
        transposition table. A chance node's children are equally likely unless each has a
        `probability`. Returns the node's number if it is recorded: pass that as the `twin` of a
        later "table" node with the same position.
        """
        self._depth += 1
        if self._depth == len(self._visited_by_depth):
            self._visited_by_depth.append(0)
        self._visited_by_depth[self._depth] += 1
        if self._depth > self._levels:
            self._nodes[self._open[-1]]["visited"] += 1
            return None
        node: Json = {"parent": self._open[-1] if self._open else None, "move": move, "type": kind,
                      "alpha": None if alpha == -math.inf else _tree_value(alpha),
                      "beta": None if beta == math.inf else _tree_value(beta)}
        if probability is not None:
            node["probability"] = float(probability)
        if twin is not None:
            node["twin"] = twin
        if self._depth == self._levels and kind not in ("leaf", "table"):
            node.update(frontier=True, visited=1)
        self._open.append(len(self._nodes))
        self._nodes.append(node)
        return self._open[-1]

    def prune(self, moves: Sequence[str]) -> None:
        """Records that the search skips these moves of the current node."""
        if self._depth == self._levels:
            self._nodes[self._open[-1]]["cut"] = len(moves)
        elif self._depth < self._levels:
            self._nodes += [{"parent": self._open[-1], "move": move, "type": "pruned"}
                            for move in moves]

    def leave(self, value: float) -> float:
        """Ends the current node and returns `value`, so you can `return tree.leave(value)`."""
        if self._depth <= self._levels:
            self._nodes[self._open.pop()]["value"] = _tree_value(value)
        self._depth -= 1
        return value

    def to_json(self) -> Json:
        return {**self._heading, "visited_by_depth": self._visited_by_depth, "nodes": self._nodes}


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
    terms: Sequence[int]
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

    @property
    def fitness(self) -> int:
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
        self._steps.append((generation, stage, list(rows)))

    def to_json(self) -> Json:
        alleles: dict[str, int] = {}
        chromosomes: list[Json] = []

        def row_json(row: Row) -> Json:
            genes = [alleles.setdefault(gene, len(alleles)) for gene in row.genes]
            chromosome = {"genes": genes, "terms": list(row.terms), "move": row.move}
            if chromosome not in chromosomes:
                chromosomes.append(chromosome)
            return {"chromosome": chromosomes.index(chromosome), "fitness": row.fitness,
                    "parent": row.parent, "mate": row.mate, "elite": row.elite,
                    "changed": list(row.changed), "numbers": list(row.numbers)}

        steps = [{"generation": generation, "stage": stage, "rows": [row_json(row) for row in rows]}
                 for generation, stage, rows in self._steps]
        best = max(self._steps[-1][2], key=lambda row: row.fitness)
        return {**self._heading, "steps": steps, "chromosomes": chromosomes, "move": best.move,
                "columns": [f"Gene {gene + 1}" for gene in range(len(best.genes))],
                "alleles": [{"gene": gene, "move": name} for name, gene in alleles.items()]}
