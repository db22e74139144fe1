"""Expectimax for the contestant in Terima Atau Tolak. It runs on the starter kit or the package.

    glasstable --game tolak --agent "exec:python3 tolak_expectimax.py" --agent banker
"""

from __future__ import annotations

from statistics import mean

from glasstable import Answer, Request, State, run
from traces import table

# With more boxes closed than this, the tree is too large, and the offers are too low to accept.
MAX_CLOSED = 5
UTILITY = {"win": 1.0, "draw": 0.5, "loss": 0.0}


def value_of_move(state: State, move: str, seat: int) -> float:
    # `apply` would open the boxes of this one sample, and the search would know what they hold.
    # `outcomes` lists everything that they could hold, given what the mover knows.
    return sum(probability * value_of_state(after, seat)
               for probability, after in state.outcomes(move))


def value_of_state(state: State, seat: int) -> float:
    if state.results:
        return UTILITY[state.results[seat]]
    if "accept" in state.moves:  # The contestant chooses.
        return max(value_of_move(state, move, seat) for move in ("accept", "reject"))
    if state.moves[0].startswith("open"):  # All closed boxes are alike, so any one will do.
        return value_of_move(state, state.moves[0], seat)
    # The banker draws its bonus at random. A move such as "offer =1000" is another kind of offer.
    return mean(value_of_move(state, move, seat) for move in state.moves if "=" not in move)


def decide(request: Request) -> Answer:
    if "accept" not in request.moves:
        return Answer(request.moves[0])
    if len(request.view["remaining"]) > MAX_CLOSED:
        return Answer("reject", say="it is too early to accept")
    state = request.sample()
    chances = {move: value_of_move(state, move, request.seat) for move in ("accept", "reject")}
    return Answer(max(chances, key=lambda move: chances[move]), [table(chances, "Expected score")])


if __name__ == "__main__":
    run(decide)
