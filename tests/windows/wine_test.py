"""Runs the Windows command line under Wine, and compares it with the Linux one.

`./run windows` builds both and runs this.
Usage: wine_test.py WINDOWS_BUILD_DIR LINUX_PROGRAM [UNITTEST OPTIONS]
"""

import csv
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

BUILD, LINUX = (Path(name).resolve() for name in sys.argv[1:3])
ROOT = Path(__file__).resolve().parents[2]
SEEDS = range(1, 21)
PATIENCE = 120
# Some of these letters are outside any one code page, and the last needs a surrogate pair.
AWKWARD = "Tugas José's 100% & 学生 🂡"

scratch = tempfile.TemporaryDirectory(prefix="glasstable-wine-")
PROGRAM = Path(scratch.name, AWKWARD, "bin", "glasstable-cli.exe")


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def setUpModule():
    os.environ.update(WINEPREFIX=str(BUILD / "wine"), WINEDEBUG="-all", LC_ALL="C.UTF-8",
                      WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=",
                      WINEPATH=windows_path(BUILD / "conda"), XDG_DATA_HOME=scratch.name)
    shutil.copytree(BUILD / "glasstable" / "bin", PROGRAM.parent)
    (BUILD / "wine").mkdir(exist_ok=True)
    # Wine's services start now, so that they hold none of the tests' pipes open.
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "check": True}
    subprocess.run(["wineserver", "--persistent"], **quiet)
    subprocess.run(["wine", "winecfg", "-v", "win10"], **quiet)


def tearDownModule():
    subprocess.run(["wineserver", "--kill"])
    scratch.cleanup()


def processes_with(word):
    """Each of Wine's processes is a Linux process that shows its Windows command line."""
    found = []
    for file in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            if word.encode() in file.read_bytes():
                found.append(file.parent.name)
        except OSError:
            pass  # It has just ended.
    return found


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.1)
    return condition()


class WineTest(unittest.TestCase):
    """Every test works in a folder with an awkward name, which holds the starter kit."""

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix=AWKWARD, dir=scratch.name))
        self.mark = "helper-of-" + self.folder.name[-8:]
        self.windows("starter", ".")

    def run_program(self, command, status, given):
        result = subprocess.run(command, cwd=self.folder, input=given, capture_output=True,
                                timeout=PATIENCE)
        self.errors = result.stderr.decode()
        self.assertEqual(result.returncode, status, result.stdout.decode() + self.errors)
        return result.stdout

    def windows(self, *arguments, status=0, given=b""):
        return self.run_program(["wine", PROGRAM, *arguments], status, given)

    def linux(self, *arguments, status=0, given=b""):
        return self.run_program([LINUX, *arguments], status, given)

    def write_agent(self, name, body):
        """`helper()` starts a process that would run for ten minutes."""
        (self.folder / name).write_text(f"""
import os, subprocess, sys, time
from glasstable import run
def helper():
    subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)", "{self.mark}"],
                     stdin=subprocess.DEVNULL)
    open("started", "w").close()
def decide(request):
    {body}
    return request.moves[0]
run(decide)
""")
        return name

    def assert_no_process_is_left(self):
        # Linux may list a process for a moment after Wine has reported its end.
        self.assertTrue(wait_until(lambda: not processes_with(self.mark)))

    def failure_of(self, agent, *options):
        output = self.windows("probe", "triad", "--json", "--agent", agent, *options, status=1)
        return json.loads(output)["error"]

    def test_game_files_are_identical(self):
        for game in map(json.loads, self.linux("list", "--json").splitlines()):
            names = [each["name"] for each in game["agents"] if each["name"] in ("expert", "mcts")]
            for seed in SEEDS:
                # The agents change seats from one seed to the next.
                seats = [names[(seed + seat) % len(names)] for seat in range(game["min_seats"])]
                play = ["play", game["game"], f"--seed={seed}", *(f"--agent={a}" for a in seats)]
                files = [self.folder / f"{game['game']}-{seed}.{end}" for end in ("win", "linux")]
                with self.subTest(game=game["game"], seed=seed):
                    self.assertEqual(self.windows(*play, "--out", files[0].name),
                                     self.linux(*play, "--out", files[1].name))
                    self.assertEqual(files[0].read_bytes(), files[1].read_bytes())

    def test_the_cases_with_known_answers_pass(self):
        cases = ROOT / "tests/cases"
        files = [cases / "capsa-moves.jsonl", cases / "tolak-values.jsonl", *cases.glob("triad-*")]
        count = sum(len(file.read_bytes().splitlines()) for file in files)
        self.assertIn(f"{count} passed, 0 failed".encode(),
                      self.windows("check", *map(windows_path, files)))

    def test_stored_games_and_lessons_read_as_on_linux(self):
        kinds = (("replay", "tests/samples/*.glasstable"), ("lesson", "resources/lessons/*.json"))
        for command, pattern in kinds:
            files = sorted(ROOT.glob(pattern))
            self.assertTrue(files)
            for file in files:
                with self.subTest(file=file.name):
                    shutil.copy(file, self.folder)
                    self.assertEqual(self.windows(command, file.name, "--json"),
                                     self.linux(command, file.name, "--json"))

    def test_the_lab_and_the_audit_agree_with_linux(self):
        for command in "lab queens --seed 1", "audit triad --agent alphabeta.py --games 1 --seed 1":
            with self.subTest(command=command):
                words = [*command.split(), "--json"]
                self.assertEqual(self.windows(*words), self.linux(*words))

    def test_learned_policies_are_identical(self):
        train = "train tictactoe --agent random --games 2000 --seed 1 --out".split()
        self.windows(*train, "win.json")
        self.linux(*train, "linux.json")
        self.assertEqual((self.folder / "win.json").read_bytes(),
                         (self.folder / "linux.json").read_bytes())

    def test_threads_and_standard_input(self):
        arena = "arena capsa --agent genetic --agent plain --games 8 --seed 1 --jobs 3".split()
        shards = self.windows(*arena, "--shard", "1/2") + self.linux(*arena, "--shard", "2/2")
        self.assertEqual(self.windows("merge", "-", given=shards), self.linux(*arena))

    def test_a_python_agent_plays_as_on_linux(self):
        shutil.copy(self.folder / "alphabeta.py", self.folder / "agen ü.py")
        arena = "arena triad --games 2 --seed 1 --time-limit 0 --json --agent random".split()
        command = '--agent=exec:python3 "agen ü.py"'
        self.assertEqual(self.windows(*arena, command), self.linux(*arena, command))
        self.assertEqual(self.errors, "")
        self.windows(*arena, "--agent", windows_path(self.folder / "agen ü.py"))
        self.assertEqual(self.errors, "")

    def test_each_system_opens_the_others_game_with_a_program(self):
        play = "play kartu100 --seed 1 --time-limit 0 --agent greedy.py --agent random".split()
        self.windows(*play, "--out", "partie é.win")
        self.linux(*play, "--out", "partie é.linux")
        self.assertEqual(self.linux("replay", "partie é.win", "--json"),
                         self.windows("replay", "partie é.linux", "--json"))

    def test_an_agent_prints_any_letter_and_sends_long_lines(self):
        agent = self.write_agent("noisy.py", "print('♣ 学'); print('x' * 200_000)")
        self.windows("arena", "triad", "--games=2", "--time-limit=0", "--agent", agent,
                     "--agent=random")
        self.assertIn("♣ 学", self.errors)
        self.assertNotIn("forfeited", self.errors)

    def test_failures_are_named(self):
        self.assertEqual(self.failure_of("exec:no-such-program"), "missing")
        self.assertEqual(self.failure_of("exec:./README.md"), "missing")
        self.assertEqual(self.failure_of(self.write_agent("crash.py", "1 / 0")), "crashed")

    def test_an_agent_that_is_stopped_leaves_no_process(self):
        agent = self.write_agent(self.mark + ".py", "helper(); time.sleep(600)")
        self.assertEqual(self.failure_of(agent, "--time-limit", "3000"), "timeout")
        self.assertTrue((self.folder / "started").exists())
        self.assert_no_process_is_left()

    def test_an_agent_that_exits_leaves_no_process(self):
        agent = self.write_agent("parent.py", "helper(); os._exit(0)")
        self.assertEqual(self.failure_of(agent, "--time-limit", "0"), "left-children")
        self.assert_no_process_is_left()

    def test_killing_glasstable_leaves_no_process(self):
        agent = self.write_agent(self.mark + ".py", "helper(); time.sleep(600)")
        command = ["wine", PROGRAM, "probe", "triad", "--time-limit=0", "--agent", agent]
        with subprocess.Popen(command, cwd=self.folder, stdin=subprocess.DEVNULL) as glasstable:
            self.assertTrue(wait_until((self.folder / "started").exists))
            self.assertGreaterEqual(len(processes_with(self.mark)), 3)
            glasstable.kill()
        self.assert_no_process_is_left()

    def test_a_replaced_file_is_kept(self):
        play = "play triad --agent random --agent random --out".split()
        file = self.folder / "学.glasstable"
        self.windows(*play, file.name, "--seed=1")
        first = file.read_bytes()
        self.windows(*play, windows_path(file), "--seed=2")
        self.assertNotEqual(file.read_bytes(), first)
        self.assertEqual((self.folder / "学.backup-1.glasstable").read_bytes(), first)
        self.assertEqual(list(self.folder.glob("*.part*")), [])
        self.windows(*play, "NUL")

    def test_problem_sets_are_identical(self):
        (self.folder / "kelas.csv").write_text("name,id\nJosé Müller,101\nМария Иванова,102\n")
        sets = []
        for run, out in (self.windows, "win"), (self.linux, "linux"):
            run("assign", "kelas.csv", "--seed", "1", "--out", out)
            sets.append({file.name: file.read_bytes()
                         for file in (self.folder / out).glob("*/*.json")})
        self.assertTrue(any("ivanova" in name for name in sets[0]), list(sets[0]))
        self.assertEqual(*sets)

    def test_grade_runs_only_without_a_sandbox(self):
        source = "import helper\n" + (self.folder / "greedy.py").read_text()
        (self.folder / "kelas").mkdir()
        with zipfile.ZipFile(self.folder / "kelas/José.zip", "w", zipfile.ZIP_DEFLATED) as work:
            work.writestr("tugas é/agent.py", source)
            work.writestr("tugas é/helper.py", "")
        grade = "grade kartu100 kelas --agent random --games 2 --seed 1 --time-limit 0".split()
        self.windows(*grade, "--out", "win.csv", status=2)
        self.assertIn("No sandbox is available", self.errors)

        sheets = []
        for run, out in (self.windows, "win.csv"), (self.linux, "linux.csv"):
            run(*grade, "--no-sandbox", "--out", out)
            with open(self.folder / out, encoding="utf-8-sig") as file:
                sheets.append(list(csv.DictReader(file)))
        self.assertEqual([row["status"] for row in sheets[0]], ["marked"])
        self.assertEqual(*sheets)

    def test_a_zip_file_cannot_name_a_drive(self):
        for name in "C:/agent.py", "ayu/C:/agent.py", "/agent.py":
            with zipfile.ZipFile(self.folder / "kelas.zip", "w") as download:
                download.writestr(name, "")
            self.windows("grade", "triad", "kelas.zip", "--agent=random", "--no-sandbox",
                         "--out=marks.csv", status=2)
            self.assertIn("leads outside the archive", self.errors)


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], "--verbose", *sys.argv[3:]])
