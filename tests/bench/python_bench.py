"""Benchmarks of the Python package, each beside its baseline. Usage: python_bench.py CLI

Everything runs on one core. RLCard's environment is measured too if `rlcard` can be imported.
"""

import importlib.util
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import glasstable

sys.path.insert(0, str(Path(__file__).parents[2] / "app/python/examples"))

ROUNDS = 3

APPLYING = '''
import sys, time
from glasstable import Answer, run

def decide(request):
    root, count, start = request.sample(), 0, time.perf_counter()
    while count < 10000:
        state = root
        while state.actor is not None:
            state = state.apply(request.random.choice(state.moves))
            count += 1
    return Answer(request.moves[0], say=str(count / (time.perf_counter() - start)))

run(decide)
'''


def rate(work):
    """`work` returns how much it did."""
    start = time.process_time()
    return work() / (time.process_time() - start)


def compare(title, own, baseline_title, baseline):
    """The two take turns, so that a busy spell slows both. Each keeps its best round."""
    rates = [(own(), baseline()) for _ in range(ROUNDS)]
    best, base = map(max, zip(*rates))
    print(f"{title}: {best:,.0f}. {baseline_title}: {base:,.0f}. Ratio: {best / base:.2f}")


def capsa_steps(count):
    env, rng = glasstable.env("capsa"), random.Random(1)
    env.reset(1)
    for _ in range(count):
        if env.last()[2]:
            env.reset()
            env.last()
        env.step(rng.choice(env.game_state.actions))
    return count


def doudizhu_steps(count):
    import rlcard
    env, rng = rlcard.make("doudizhu", {"seed": 1}), random.Random(1)
    state, _ = env.reset()
    for _ in range(count):
        if env.is_over():
            state, _ = env.reset()
        state, _ = env.step(rng.choice(list(state["legal_actions"])))
    return count


def playouts(agent):
    """Both searches make 1,000 playouts for each choice of the same games."""
    choices = []
    for seed in range(2):
        state = glasstable.play("capsa", ["plain"], seed)
        while (state := state.previous) is not None:
            choices += [state] * (len(state.moves) > 1)
    return rate(lambda: 1000 * len([agent.decide(state, traces=False) for state in choices]))


def applied_moves(cli, with_package):
    """An agent reads `moves` and calls `apply`, and says how often it did so in a second."""
    environment = {name: value for name, value in os.environ.items()
                   if with_package or name != "PYTHONPATH"}
    with tempfile.TemporaryDirectory() as folder:
        def call(*arguments):
            subprocess.run([cli, *arguments], cwd=folder, env=environment, check=True,
                           stdout=subprocess.DEVNULL)
        call("starter", ".")
        Path(folder, "applying.py").write_text(APPLYING)
        Path(folder, "case.json").write_text('{"game": "capsa", "position": {}}')
        done = subprocess.run([sys.executable, "applying.py", "case.json"], cwd=folder, text=True,
                              env=environment, stdin=subprocess.DEVNULL, capture_output=True)
    return float(done.stderr.split("“")[1].split("”")[0])


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main(cli):
    import capsa_mcts
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    capsa_steps(10_000)
    before = peak_megabytes()
    steps = rate(lambda: capsa_steps(1_000_000))
    print(f"A million steps of Capsa: {steps:,.0f} a second. "
          f"Peak memory: {before:.1f} MB before, {peak_megabytes():.1f} MB after")
    if importlib.util.find_spec("rlcard"):
        compare("Capsa's steps a second", lambda: rate(lambda: capsa_steps(50_000)),
                "RLCard's doudizhu", lambda: rate(lambda: doudizhu_steps(3000)))
    compare("Python's MCTS, playouts a second",
            lambda: playouts(glasstable.agent(capsa_mcts.decide)),
            "Built in", lambda: playouts(glasstable.agent("mcts:playouts=1000")))
    compare("State.apply, calls a second", lambda: applied_moves(cli, True),
            "Over the pipe", lambda: applied_moves(cli, False))


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1]))
