"""What the tests of the Python package share."""

import json
import os
import random
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import glasstable

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "app/python/examples"
CLI = os.environ["GLASSTABLE_WINDOW"] + "-cli"

# Every game, and rules that bring chance, secrets or several deals into it.
TABLES = [glasstable.load(name) for name in glasstable.game_ids()] + [
    glasstable.load("triad", rules={"open": False, "elemental": True, "sudden_death": True}),
    glasstable.load("kartu100", 3, {"jokers": True}),
    glasstable.load("capsa", 2, {"deals": 2, "triples": False}),
    glasstable.load("tolak", rules={"mode": "pesta"}),
    glasstable.load("tolak", rules={"mode": "duel"}),
    glasstable.load("tolak", rules={"mode": "mystery"}),
    glasstable.load("bang", 4),
]


def random_game(game, seed):
    """Returns every state of a random game, the last one included."""
    rng = random.Random(seed)
    states = [game.start(seed)]
    while states[-1].actor is not None:
        states.append(states[-1].apply(rng.choice(states[-1].moves)))
    return states


class InFolder(unittest.TestCase):
    """Each test has an empty folder, in which it runs programs."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def call(self, *command, package=True, stdin=""):
        """Without the package, scripts find only the kit that is beside them."""
        environment = {**os.environ, "XDG_DATA_HOME": str(self.folder)}
        if not package:
            del environment["PYTHONPATH"]
        done = subprocess.run(list(map(str, command)), cwd=self.folder, env=environment,
                              input=stdin, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done

    def cli(self, *arguments, **options):
        return json.loads(self.call(CLI, *arguments, "--json", **options).stdout.splitlines()[-1])

    def script(self, name, text):
        """Writes a script, and returns it as an agent."""
        (self.folder / name).write_text(text)
        return f"exec:{sys.executable} {name}"

    def nodes(self, name):
        return json.loads((self.folder / name).read_text())["nodes"]
