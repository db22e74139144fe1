"""Monte Carlo tree search with UCB1."""
import math

from glasstable import Answer, run
from traces import Mcts

REWARDS = {"win": 1, "draw": 0.5, "loss": 0}


class Node:
    def __init__(self, state, parent=None, move=None):
        self.state, self.parent, self.move = state, parent, move
        self.children, self.untried = [], list(state.moves)
        self.visits = self.wins = 0

    def ucb1(self):
        return self.wins / self.visits + 1.4 * math.sqrt(math.log(self.parent.visits) / self.visits)


def decide(request):
    root, trace = Node(request.sample()), Mcts()
    for _ in range(300):
        node = root
        while node.children and not node.untried:
            node = max(node.children, key=Node.ucb1)
        if node.untried:
            move = node.untried.pop(request.random.randrange(len(node.untried)))
            node.children.append(Node(node.state.apply(move), node, move))
            node = node.children[-1]
        leaf, results = node, node.state.results or node.state.playout()
        while node:
            node.visits += 1
            if node.parent:
                node.wins += REWARDS[results[node.parent.state.actor]]
            node = node.parent
        trace.playout(leaf, results)
    return Answer(max(root.children, key=lambda child: child.visits).move, [trace])


run(decide)
