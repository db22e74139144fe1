from glasstable import Answer, Request, run
from traces import table


def decide(request: Request) -> Answer:
    # Give each legal move a score, and play the best. Replace the random scores with your own.
    scores = {move: request.random.random() for move in request.moves}
    return Answer(max(scores, key=lambda move: scores[move]), [table(scores)])


if __name__ == "__main__":
    run(decide)
