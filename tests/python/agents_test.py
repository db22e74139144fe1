import json
import os
import signal
import subprocess
import sys
import threading
import unittest
from unittest import mock

import numpy as np

import glasstable
from glasstable import Answer, HostError
from support import CLI, TABLES, InFolder
from traces import table

# Its moves depend on every kind of question, and on the order in which they are asked.
CURIOUS = '''
import json, zlib
from glasstable import Answer, HostError, run

def decide(request):
    request.view.clear()
    state = request.sample()
    state.moves.reverse()
    move = request.random.choice(state.moves)
    after = state.apply(move)
    seen = [state.move, after.move, after.probability,
            state.moves, after.view, after.actor, after.scores, after.results, after.playout(),
            after.playout(7), after.sample(0).view, after.sample(1, 7).view,
            state.apply(move).view, request.position(state.view) == state]
    try:
        seen += [(chance, each.view, each.move, each.probability)
                 for chance, each in state.outcomes(move)[:3]]
    except HostError as error:
        seen.append(str(error))
    digest = zlib.crc32(json.dumps(seen + [request.sample().view]).encode())
    return Answer(request.moves[digest % len(request.moves)], say=type(state).__module__)

if __name__ == "__main__":
    run(decide)
'''


def scoring(request):
    scores = {move: np.float32(request.random.random()) for move in request.moves}
    return Answer(max(scores, key=scores.get), [table(scores)], "the best")


class AgentsTest(InFolder):
    def test_an_agent_makes_the_same_moves_on_the_kit_on_the_package_and_as_a_function(self):
        self.cli("starter", ".")
        program = self.script("curious.py", CURIOUS)
        module = {"__name__": "curious"}
        exec(CURIOUS, module)
        for game in TABLES:
            rules = [f"--rule={name}={json.dumps(value).strip(chr(34))}"
                     for name, value in game.rules.items()]
            seats = ["--agent", program] + ["--agent", "random"] * (game.players - 1)
            for name, package in (("kit", False), ("package", True)):
                self.cli("play", game.id, *rules, *seats, "--seed", 3, "--out", name,
                         package=package)
            glasstable.play(game, [module["decide"], "random"], 3).save(self.folder / "function")
            games = [self.nodes(name) for name in ("kit", "package", "function")]
            moves = [[node.get("move") for node in nodes] for nodes in games]
            self.assertEqual(moves, [moves[0]] * 3, game)
            self.assertEqual([{node["by"]["say"] for node in nodes if "traces" in node}
                              for nodes in games],
                             [{"glasstable"}, {"glasstable._engine"}, {"glasstable._engine"}])

    def test_numpy_numbers_in_a_trace_are_accepted(self):
        self.cli("starter", ".")
        agent = self.script("arrays.py", '''
import numpy as np
from glasstable import run
from traces import traced

@traced
def search(state, alpha, beta):
    if state.actor is None:
        value = state.view["value"]
        return (np.int64(value) if value == int(value) else np.float32(value)), None
    return max((search(state.apply(move), alpha, beta)[0], move) for move in state.moves)

run(lambda request: search(request.sample(), np.float64(-np.inf), np.int16(9))[1])
''')
        for package in (False, True):
            trace = self.cli("decide", "--tree", "(3 0.25)", "--agent", agent, "--trace",
                             package=package)["traces"][0]
            self.assertEqual([(node["value"], node["alpha"], node["beta"])
                              for node in trace["nodes"]],
                             [(3, None, 9), (3, None, 9), (0.25, None, 9)])

    def test_only_a_seated_agent_has_its_printing_redirected(self):
        self.cli("starter", ".")
        agent = self.script("loud.py", "import glasstable\nprint('loading', flush=True)\n"
                                       "glasstable.run(lambda request: request.moves[0])\n")
        for package in (False, True):
            done = self.call(sys.executable, "-c", "import glasstable; print(1)", package=package)
            self.assertEqual((done.stdout, done.stderr), ("1\n", ""))
            self.assertTrue(self.cli("probe", "triad", "--agent", agent, package=package)["ok"])

    def test_an_agents_own_json_file_is_not_taken_for_a_request(self):
        self.cli("starter", ".")
        (self.folder / "weights.json").write_text('{"game": "triad", "position": 2}')
        agent = f"exec:{sys.executable} my_agent.py weights.json"
        self.assertTrue(self.cli("probe", "triad", "--agent", agent)["ok"])
        (self.folder / "case.json").write_text('{"game": "triad", "position": {}}')
        done = self.call(sys.executable, "my_agent.py", "weights.json", "case.json")
        self.assertIn("The program plays", done.stderr)

    def test_a_program_and_a_function_are_told_how_each_game_ended(self):
        self.cli("starter", ".")
        program = self.script("told.py", '''
import time
from glasstable import run
told = []
run(lambda request: request.moves[0], lambda end: told.append(end.results[end.seat]))
time.sleep(0.2)
print(*told, file=open("told.txt", "a"))
''')
        figures = self.cli("arena", "triad", "--agent", program, "--agent", "random", "--games", 20,
                           "--seed", 1, package=False)["agents"][0]
        told = []
        first = glasstable.agent(lambda request: request.moves[0],
                                 on_result=lambda end: told.append(end.results[end.seat]))
        glasstable.arena("triad", [first, "random"], 20, seed=1)
        for results in (told, (self.folder / "told.txt").read_text().split()):
            self.assertEqual([results.count(each) for each in ("win", "draw", "loss")],
                             [figures[each] for each in ("wins", "draws", "losses")])

    def test_the_arena_gives_the_command_lines_figures(self):
        expected = self.cli("arena", "capsa", "--agent", "plain", "--agent", "random",
                            "--players", 3, "--games", 30, "--seed", 1)
        for jobs in (1, 2):
            result = glasstable.arena("capsa", ["plain", "random"], 30, 1, players=3, jobs=jobs)
            self.assertEqual(result, expected)
        self.assertIn("95% interval", str(result))
        by_role = glasstable.arena("bang", roles={"sheriff": scoring}, games=2, seed=1)
        self.assertEqual(by_role["agents"][0]["agent"], "python:scoring")

    def test_every_function_seats_the_games_default_number_of_players(self):
        for agents, players in ((["random"], 3), (["random"] * 2, 3), (["random"] * 5, 5)):
            self.assertEqual(glasstable.play("kartu100", agents).game.players, players)
            self.assertEqual(len(glasstable.arena("kartu100", agents, 1).scores), players)

    def test_different_functions_of_one_name_are_told_apart(self):
        agents = [lambda request: request.moves[0], lambda request: request.moves[-1]]
        result = glasstable.arena("triad", agents, 2, seed=1, keep_games=True)
        self.assertEqual([each["agent"] for each in result["agents"]],
                         ["python:lambda", "python:lambda 2"])
        second = result.games[0]
        while second.ply > 2:
            second = second.previous
        self.assertEqual(second.move, second.previous.moves[-1])

    def test_a_functions_mistakes_reach_the_caller(self):
        for error, message, function in [(ZeroDivisionError, "zero", lambda request: 1 / 0),
                                         (HostError, "illegal move", lambda request: "1111@1"),
                                         (TypeError, "move_of", lambda request: 3)]:
            with self.assertRaisesRegex(error, message):
                glasstable.arena("triad", [function, "random"], 4)

    def test_a_game_is_saved_with_its_traces(self):
        state = glasstable.load("triad").start(1)
        state = state.apply(Answer(state.moves[0], [table({state.moves[0]: 1})]))
        state = state.apply(glasstable.agent("alphabeta").decide(state))
        state = state.apply(glasstable.agent(scoring).decide(state))
        reseeded = glasstable.agent("mcts:playouts=20").decide(state, seed=9)
        state = state.apply(reseeded)
        state.apply(state.moves[0]).save(self.folder / "game")
        agents = [node["by"]["agent"] for node in self.nodes("game")[1:]]
        self.assertEqual([agent.split(":depth")[0] for agent in agents],
                         ["python:script", "alphabeta", "python:scoring", "python:mcts", "human"])
        self.assertEqual(self.nodes("game")[4]["traces"], list(reseeded.traces))
        for move in range(1, 5):
            self.call(CLI, "export", "game", "--move", move, "--out", "trace.csv")
            self.assertGreater(len((self.folder / "trace.csv").read_text().splitlines()), 1)

    def test_a_bad_trace_gives_a_warning_and_the_move_counts(self):
        state = glasstable.load("triad").start(1)
        with self.assertWarnsRegex(UserWarning, "kind"):
            after = state.apply(Answer(state.moves[0], [{"kind": "nonsense"}]))
        self.assertEqual(after, state.apply(state.moves[0]))

    def test_saving_keeps_what_the_file_held(self):
        (self.folder / "notes.txt").write_text("mine")
        glasstable.load("triad").start(1).save(self.folder / "notes.txt")
        self.assertEqual((self.folder / "notes.backup-1.txt").read_text(), "mine")

    def test_a_dataset_has_a_row_for_each_choice(self):
        games = glasstable.arena("triad", [scoring, "random"], 2, seed=1, keep_games=True).games
        glasstable.dataset(games, self.folder / "data.npz")
        data = np.load(self.folder / "data.npz")
        self.assertEqual(data["observation"].shape, (16, games[0].game.observation_size))
        for row, (start, end) in enumerate(zip(data["offsets"], data["offsets"][1:])):
            moves, values = list(data["legal_moves"][start:end]), data["expert_values"][start:end]
            self.assertEqual(data["legal_actions"][start + moves.index(data["move"][row])],
                             data["action"][row])
            self.assertEqual(values[moves.index(data["expert_move"][row])], np.nanmax(values))
            result = games[data["game"][row]].results[data["seat"][row]]
            self.assertEqual(data["result"][row], ["loss", "draw", "win"].index(result) - 1)

    def test_states_and_traces_display_as_pictures_or_else_as_text(self):
        for name in glasstable.game_ids():
            self.assertEqual(glasstable.load(name).start(1)._repr_png_()[:4], b"\x89PNG")
        state = glasstable.load("triad").start(1)
        decision = glasstable.agent("alphabeta:depth=2").decide(state)
        for shown in (decision, decision.traces[0], glasstable.agent(scoring).decide(state),
                      glasstable.show(state, table({state.moves[3]: 1})),
                      glasstable.show(state, Answer(state.moves[3], table({state.moves[3]: 1})))):
            self.assertEqual(shown._repr_png_()[:4], b"\x89PNG")
        with mock.patch("shutil.which", return_value=None):
            self.assertEqual([state._repr_png_(), decision.traces[0]._repr_png_()], [None, None])
        self.assertIn(state.view["hands"][0][0], repr(state))
        self.assertIn(decision.move, repr(decision.traces[0]))

    def test_other_threads_run_during_a_long_call_and_ctrl_c_stops_it(self):
        slow = "mcts:playouts=1000000"
        for call in (f"agent('{slow}').decide(load('bang').start(1).apply('draw'))",
                     f"play('bang', ['{slow}'], 1)",
                     f"arena('bang', ['{slow}'], 10**6, 1)",
                     f"arena('bang', [lambda request: request.moves[0], '{slow}'], 8, players=4)",
                     "arena('triad', ['random'], 10**9)"):
            # The timer's thread can print only if the call has released the GIL.
            script = ("from glasstable import *\nimport threading\n"
                      "threading.Timer(0.2, print, ['running'], {'flush': True}).start()\n" + call)
            with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE,
                                  stderr=subprocess.PIPE, text=True) as process:
                self.assertEqual(process.stdout.readline(), "running\n")
                os.kill(process.pid, signal.SIGINT)
                self.assertIn("KeyboardInterrupt", process.communicate()[1], call)

    def test_threads_can_share_an_agent(self):
        expert, state = glasstable.agent("mcts:playouts=3000"), glasstable.load("capsa").start(1)
        moves = []
        threads = [threading.Thread(target=lambda: moves.append(expert.decide(state).move))
                   for _ in range(4)]
        for step in (threading.Thread.start, threading.Thread.join):
            for thread in threads:
                step(thread)
        self.assertEqual(moves, [expert.decide(state).move] * 4)


if __name__ == "__main__":
    unittest.main()
