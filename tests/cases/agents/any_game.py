"""A paranoid search of any game, as a method with @traced. It votes over determinizations."""
import math

from glasstable import run
from traces import traced

SAMPLES = 1


class Agent:
    def evaluate(self, state):
        if state.results:
            return {"win": 100, "draw": 0, "loss": -100}[state.results[self.seat]]
        hands = state.view.get("hands")
        if "board" in state.view and hands:
            return sum(1 if c["owner"] == self.seat else -1 for c in state.view["board"] if c)
        return -len(hands[self.seat]) if hands else 0

    @traced
    def search(self, state, depth, alpha=-math.inf, beta=math.inf):
        if depth == 0 or state.actor is None:
            return None, self.evaluate(state)
        mine = state.actor == self.seat
        best, choice = (-math.inf if mine else math.inf), None
        for action in state.moves:
            value = self.search(state.apply(action), depth - 1, alpha, beta)[1]
            if (value > best) if mine else (value < best):
                best, choice = value, action
            if mine:
                alpha = max(alpha, best)
            else:
                beta = min(beta, best)
            if alpha >= beta:
                break
        return choice, best

    def decide(self, request):
        self.seat = request.seat
        votes = [self.search(request.sample(), 3)[0] for _ in range(SAMPLES)]
        return max(votes, key=votes.count)


run(Agent().decide)
