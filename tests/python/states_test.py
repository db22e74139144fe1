import copy
import json
import math
import pickle
import random
import unittest

import numpy as np

import glasstable
from glasstable import HostError
from support import ROOT, TABLES, InFolder, random_game


def whole_position(sample):
    """A view lacks what no seat can see, such as the contents of closed boxes."""
    return json.loads(sample._game_file())["position"]


def outcomes_or_refusal(state, move):
    try:
        return [(chance, after.view) for chance, after in state.outcomes(move)]
    except HostError as error:
        return str(error)


class StatesTest(InFolder):
    def test_a_seed_gives_the_game_that_the_command_line_plays(self):
        for name in glasstable.game_ids():
            game = glasstable.load(name)
            spec = game.default_opponent
            self.cli("play", name, *["--agent", spec] * game.players, "--seed", 5, "--out", name)
            state, player = game.start(seed=5), glasstable.agent(spec)
            while state.actor is not None:
                state = state.apply(player.decide(state))
            state.save(self.folder / "own")
            self.assertEqual([(node.get("move"), node.get("chance")) for node in self.nodes("own")],
                             [(node.get("move"), node.get("chance")) for node in self.nodes(name)])
            self.assertEqual(glasstable.open_game(self.folder / name), state)
            self.assertEqual(glasstable.play(game, [spec], seed=5), state)

    def test_hidden_cards_change_no_observation_mask_feature_or_outcome(self):
        for game in TABLES:
            redealt = 0
            states = random_game(game, 1)
            rng = random.Random(1)
            for state in rng.sample(states, min(len(states), 25)):
                for seat in range(game.players):
                    twin = state.sample(seat, rng.getrandbits(32))
                    redealt += whole_position(twin) != whole_position(state.sample(seat, 0))
                    self.assertEqual(twin.view_of(seat), state.view_of(seat))
                    np.testing.assert_array_equal(twin.observe(seat), state.observe(seat))
                    np.testing.assert_array_equal(twin.mask(seat), state.mask(seat))
                    if seat == state.actor:
                        np.testing.assert_array_equal(twin.features(), state.features())
                        move = rng.choice(state.moves)
                        self.assertEqual(outcomes_or_refusal(twin, move),
                                         outcomes_or_refusal(state, move))
            has_secrets = game.id != "tictactoe" and game.rules.get("open") is not True
            self.assertEqual(redealt > 0, has_secrets, game)

    def test_opening_a_box_can_show_any_closed_value(self):
        state = glasstable.load("tolak").start(1).apply("hold 1")
        outcomes = state.outcomes("open 2")
        self.assertEqual(len({after for _, after in outcomes}), 26)
        self.assertTrue(all(math.isclose(chance, 1 / 26) for chance, _ in outcomes))

    def test_a_playout_ends_the_game_and_follows_its_seed(self):
        for game in TABLES:
            state = game.start(1)
            results = [state.playout(seed) for seed in range(30)]
            self.assertEqual(results, [state.playout(seed) for seed in range(30)])
            self.assertGreater(len(set(map(tuple, results))), 1, game)
            last = random_game(game, 1)[-1]
            self.assertEqual(last.playout(), last.results)

    def test_states_are_immutable_hashable_and_picklable(self):
        for game in TABLES:
            states = random_game(game, 2)
            for state in states[::len(states) // 4 + 1] + states[-1:]:
                for original in (state, state.sample(0, 3)):
                    original.moves.clear()
                    original.view.clear()
                    twin = pickle.loads(pickle.dumps(original))
                    self.assertEqual((twin, hash(twin), twin.view, twin.game),
                                     (original, hash(original), original.view, game))
                    for move in original.moves[:2]:
                        self.assertEqual(twin.apply(move), original.apply(move))
            self.assertIs(copy.deepcopy(state), state)
            self.assertEqual(pickle.loads(pickle.dumps(game)), game)
        with self.assertRaises(AttributeError):
            state.actor = 1

    def test_transposed_moves_give_equal_states(self):
        empty = glasstable.load("tictactoe").position({})
        self.assertEqual(len({empty.apply("1").apply("5").apply("9"),
                              empty.apply("9").apply("5").apply("1")}), 1)

    def test_a_position_may_choose_its_number_of_players(self):
        game = glasstable.load("kartu100", 3)
        self.assertEqual(game.position({"total": np.int64(90)}).game.players, 3)
        self.assertEqual(game.position({"hands": [4, 4]}).game.players, 2)

    def test_a_card_set_is_read_from_its_file_and_kept(self):
        game = glasstable.load("triad", rules={"cards": ROOT / "tests/samples/cards-v1.csv"})
        self.assertIn("\n", game.rules["cards"])
        self.assertEqual(pickle.loads(pickle.dumps(game)).start(1), game.start(1))

    def test_bad_input_raises_an_error_that_names_it(self):
        game = glasstable.load("capsa")
        state = game.start(1)
        last = random_game(game, 1)[-1]
        for message, call in [
            ('"capsa"', lambda: glasstable.load("capsaa")),
            ("2 to 4 players", lambda: glasstable.load("capsa", 9)),
            ("2 to 4 players", lambda: glasstable.load("capsa", -1)),
            ('"triples"', lambda: glasstable.load("capsa", rules={"triple": False})),
            ("not a legal move", lambda: state.apply("pass")),
            ("not a legal move", lambda: state.outcomes("pass")),
            ("game is over", lambda: last.apply("pass")),
            ("game is over", lambda: glasstable.agent("expert").decide(last)),
            ("no seat 4", lambda: state.observe(4)),
            ("no seat -1", lambda: state.sample(-1, 0)),
            ("A seed", lambda: game.start(-1)),
            ("A seed", lambda: state.playout(0.5)),
            ("not legal", lambda: state.move_of(10**9)),
            ("position.hands", lambda: game.position({"hands": [["3D", "3D"], ["4D"]]})),
            ("position", lambda: game.position([])),
            ('"expert"', lambda: glasstable.agent("exprt").decide(state)),
            ("missing", lambda: glasstable.open_game(self.folder / "missing")),
        ]:
            with self.assertRaisesRegex(HostError, message):
                call()
        for call in (lambda: state.apply(3), lambda: state.apply(None), glasstable.State,
                     lambda: glasstable.State.__new__(glasstable.State),
                     lambda: glasstable.agent("random").decide(None)):
            with self.assertRaises((TypeError, AttributeError)):
                call()

    def test_damaged_positions_are_refused_or_playable(self):
        rng = random.Random(1)
        oddities = [None, -1, 0, 1, 3, 10**9, 2**70, 0.5, "", "3D", [], {}, True]
        for game in TABLES:
            views = [state.view for state in random_game(game, 3)]
            refused = 0
            for _ in range(150):
                parent = position = copy.deepcopy(rng.choice(views))
                key = rng.choice(list(parent))
                while isinstance(parent[key], (list, dict)) and parent[key] and rng.random() < 0.8:
                    parent = parent[key]
                    key = rng.choice(list(parent) if type(parent) is dict else range(len(parent)))
                parent[key] = rng.choice(oddities)
                try:
                    state = game.position(position)
                except HostError:
                    refused += 1
                    continue
                self.assertEqual(len(state.playout(1)), state.game.players)
                self.assertEqual(len(state.features()), state.mask().sum())
                self.assertTrue(0 <= state.observe(0).min() <= state.observe(0).max() <= 1)
            self.assertGreater(refused, 0)


if __name__ == "__main__":
    unittest.main()
