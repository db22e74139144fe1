"""Learns Capsa by self-play, with REINFORCE and one weight for each feature of a move.

    python3 capsa_learner.py train
    glasstable --game capsa --agent "exec:python3 capsa_learner.py" \\
        --agent plain --agent plain --agent plain
"""

from __future__ import annotations

import functools
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import glasstable
from glasstable import Answer, Request
from traces import table

WEIGHTS = Path("capsa_weights.npy")
LEARNING_RATE = 0.05


def train(games: int, seed: int = 1) -> NDArray[np.float64]:
    env = glasstable.env("capsa", players=4)
    rng = np.random.default_rng(seed)
    weights = np.zeros(env.game.feature_size)
    for game in range(games):
        env.reset(seed=seed * games + game)
        # For each seat, the direction that would make the moves that it chose more likely.
        gradients = {name: np.zeros_like(weights) for name in env.agents}
        while (state := env.game_state).actor is not None:
            row = 0
            if len(state.actions) > 1:
                features = state.features()
                values = features @ weights
                chances = np.exp(values - values.max())  # The softmax policy.
                chances /= chances.sum()
                row = rng.choice(len(chances), p=chances)
                gradients[env.agent_selection] += features[row] - chances @ features
            env.step(state.actions[row])
        # Move towards the choices of the seats that did better than the average.
        baseline = np.mean(list(env.rewards.values()))
        for name, reward in env.rewards.items():
            weights += LEARNING_RATE * (reward - baseline) * gradients[name]
    return weights


@functools.cache
def saved_weights() -> NDArray[np.float64]:
    if not WEIGHTS.exists():
        sys.exit(f"There are no weights yet. Run: python3 {Path(__file__).name} train")
    return np.asarray(np.load(WEIGHTS))


def decide(request: Request) -> Answer:
    # Features use only what the mover knows, so every sample has the same ones.
    state = request.sample()
    values: dict[str, float] = dict(zip(state.moves, state.features() @ saved_weights()))
    return Answer(max(values, key=lambda move: values[move]), [table(values, "Learned value")])


if __name__ == "__main__":
    if sys.argv[1:2] == ["train"]:
        np.save(WEIGHTS, train(int(sys.argv[2]) if sys.argv[2:] else 5000))
        print(glasstable.arena("capsa", [decide, "random"], games=400, players=4, seed=1))
    else:
        glasstable.run(decide)
