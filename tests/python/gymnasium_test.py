import copy
import importlib.util
import io
import os
import unittest
import warnings
from contextlib import redirect_stdout

import numpy as np

import glasstable

HAS_GYMNASIUM = importlib.util.find_spec("gymnasium") is not None
if HAS_GYMNASIUM:
    import gymnasium
    from gymnasium.utils.env_checker import check_env


def episode(env, seed):
    """Plays random legal actions, and returns the reward."""
    _, info = env.reset(seed=seed)
    rng = np.random.default_rng(seed)
    while True:
        action = rng.choice(np.flatnonzero(info["action_mask"]))
        _, reward, ended, _, info = env.step(action)
        if ended:
            return reward


@unittest.skipUnless(HAS_GYMNASIUM or os.environ.get("CI"), "Gymnasium is not installed")
class GymnasiumTest(unittest.TestCase):
    def test_every_game_passes_check_env_without_a_warning(self):
        for name in glasstable.game_ids():
            with self.subTest(name), warnings.catch_warnings(), redirect_stdout(io.StringIO()):
                warnings.simplefilter("error")
                check_env(gymnasium.make(f"glasstable/{name.capitalize()}-v0").unwrapped)

    def test_the_reward_is_the_result_of_the_learners_seat(self):
        for name in glasstable.game_ids():
            env = gymnasium.make(f"glasstable/{name.capitalize()}-v0", opponents="random")
            seats = set()
            for seed in range(10):
                reward = episode(env, seed)
                result = env.unwrapped.game_state.results[env.unwrapped.seat]
                self.assertEqual(reward, ["loss", "draw", "win"].index(result) - 1)
                seats.add(env.unwrapped.seat)
            self.assertEqual(len(seats) == 1, env.unwrapped.game.has_fixed_roles)

    def test_opponents_sit_in_the_order_of_play(self):
        seats = {"next": set(), "last": set()}

        def noting(name):
            return lambda request: seats[name].add(request.seat) or request.moves[0]
        episode(gymnasium.make("glasstable/Capsa-v0", opponents=[noting("next"), noting("last")],
                               seat=2), 1)
        self.assertEqual(seats, {"next": {0}, "last": {1}})

    def test_an_illegal_action_loses_or_is_replaced_or_raises(self):
        def step(on_illegal):
            env = gymnasium.make("glasstable/Capsa-v0", opponents="plain", on_illegal=on_illegal)
            return env.step(np.argmin(env.reset(seed=1)[1]["action_mask"]))
        self.assertEqual(step("lose")[1:3], (-1, True))
        self.assertEqual(step("random")[1:3], (0, False))
        self.assertTrue(step("random")[4]["illegal_action"])
        with self.assertRaisesRegex(glasstable.HostError, "not legal"):
            step("raise")

    def test_an_environment_can_be_copied_and_vectorised(self):
        env = gymnasium.make("glasstable/Triad-v0")
        env.reset(seed=1)
        self.assertEqual(episode(copy.deepcopy(env), 2), episode(env, 2))
        several = gymnasium.make_vec("glasstable/Kartu100-v0", 2, "async")
        self.addCleanup(several.close)
        self.assertEqual(len(several.reset(seed=1)[1]["action_mask"]), 2)

    def test_the_aec_environments_observations_lie_in_its_spaces(self):
        for name in glasstable.game_ids():
            env = glasstable.env(name)
            env.reset(1)
            for player in env.agents:
                self.assertIn(env.observe(player), env.observation_space(player))


if __name__ == "__main__":
    unittest.main()
