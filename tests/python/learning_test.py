"""The AEC environment, the examples, and the manual's code."""

import re
import shutil
import sys
import unittest

import numpy as np

import glasstable
from support import EXAMPLES, ROOT, TABLES, InFolder


class AecTest(unittest.TestCase):
    def play(self, env, seed):
        """Returns the last state, and each agent's reward as `last` gave it."""
        env.reset(seed)
        rng = np.random.default_rng(1)
        rewards = {}
        for name in env.agent_iter():
            observation, rewards[name], ended, truncated, _ = env.last()
            legal = np.flatnonzero(observation["action_mask"])
            self.assertEqual(sorted(env.game_state.actions), list(legal))
            self.assertEqual(observation["observation"].shape, (env.game.observation_size,))
            self.assertFalse(truncated or (rewards[name] and not ended))
            env.step(None if ended else rng.choice(legal))
        return env.game_state, [rewards[name] for name in env.possible_agents]

    def test_every_game_plays_to_its_rewards(self):
        for game in TABLES:
            last, rewards = self.play(glasstable.env(game), 1)
            self.assertEqual(rewards, [["loss", "draw", "win"].index(result) - 1
                                       for result in last.results])
            self.assertEqual(self.play(glasstable.env(game, reward="points"), 1),
                             (last, last.scores))

    def test_a_seed_fixes_the_later_games_too(self):
        def games():
            env = glasstable.env("capsa")
            return [self.play(env, seed)[0] for seed in (1, None, None)]
        self.assertEqual(games(), games())
        self.assertEqual(len(set(games())), 3)

    def test_an_illegal_action_changes_nothing(self):
        env = glasstable.env("capsa")
        with self.assertRaisesRegex(glasstable.HostError, "reset"):
            env.step(0)
        env.reset(1)
        before = env.game_state
        with self.assertRaisesRegex(glasstable.HostError, "not legal"):
            env.step(np.argmin(before.mask()))
        self.assertIs(env.game_state, before)

    def test_the_fields_cover_each_vector(self):
        for game in TABLES:
            for fields, size in ((game.observation_fields, game.observation_size),
                                 (game.feature_fields, game.feature_size)):
                covered = [index for _, place, _ in fields for index in range(size)[place]]
                self.assertEqual(covered, list(range(size)))


class ExamplesTest(InFolder):
    def setUp(self):
        super().setUp()
        shutil.copytree(EXAMPLES, self.folder, dirs_exist_ok=True)

    def against(self, game, example, opponent, games, *options):
        agent = f"exec:{sys.executable} {example}"
        figures = self.cli("arena", game, "--agent", agent, "--agent", opponent, "--games", games,
                           "--seed", 1, "--time-limit", 60000, *options)["agents"][0]
        self.assertEqual(figures["forfeits"], 0)
        return figures

    def test_mcts_beats_random(self):
        self.assertGreater(self.against("capsa", "capsa_mcts.py", "random", 12, "--players", 4)
                           ["low"], 0.25)

    def test_expectimax_finds_the_values_of_the_built_in_expectimax(self):
        sys.path.insert(0, str(EXAMPLES))
        self.addCleanup(sys.path.pop, 0)
        from tolak_expectimax import decide
        state = glasstable.open_game(ROOT / "tests/cases/tolak-utilities.jsonl")
        own = glasstable.agent(decide).decide(state).values
        for move, value in glasstable.agent("expectimax").decide(state).values.items():
            self.assertAlmostEqual(own.pop(move), value)
        self.assertEqual(own, {})
        self.against("tolak", "tolak_expectimax.py", "banker", 4)

    def test_the_learner_beats_random_and_shows_its_values(self):
        self.call(sys.executable, "capsa_learner.py", "train", 500)
        self.assertGreater(self.against("capsa", "capsa_learner.py", "random", 100, "--players", 4)
                           ["low"], 0.35)
        self.cli("play", "capsa", "--agent", f"exec:{sys.executable} capsa_learner.py",
                 "--agent", "random", "--seed", 1, "--out", "game")
        traces = [node["traces"][0] for node in self.nodes("game") if "traces" in node]
        self.assertEqual({trace["score_title"] for trace in traces}, {"Learned value"})

    def test_the_manuals_code_runs(self):
        blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)
        code = [block for block in blocks if "gymnasium" not in block and "model" not in block]
        self.assertGreater(len(code), 3)
        self.call(sys.executable, "-c", "\n".join(code))


if __name__ == "__main__":
    unittest.main()
