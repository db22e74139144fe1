"""Tic-tac-toe on a board of its own, with @traced. X always maximises."""
from glasstable import run
from traces import traced

LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


def winner(board):
    marks = ({board[int(cell)] for cell in line} for line in LINES)
    return next((each.pop() for each in marks if each in ({"X"}, {"O"})), None)


@traced(move=lambda cell: str(cell + 1), board=lambda board: "".join(board))
def minimax(board, depth, mark, alpha, beta):
    if winner(board) or "." not in board or depth == 4:
        return {"X": 10 - depth, "O": depth - 10, None: 0}[winner(board)]
    values = []
    for cell in range(9):
        if board[cell] == ".":
            board[cell] = mark
            values.append(minimax(board, depth + 1, "O" if mark == "X" else "X", alpha, beta))
            board[cell] = "."
            if mark == "X":
                alpha = max(alpha, values[-1])
            else:
                beta = min(beta, values[-1])
            if alpha > beta:
                break
    return max(values) if mark == "X" else min(values)


def decide(request):
    board, mark = list(request.view["board"]), "XO"[request.seat]
    values = {}
    for cell in (int(move) - 1 for move in request.moves):
        board[cell] = mark
        values[str(cell + 1)] = minimax(board, 1, "XO"[1 - request.seat], -99, 99)
        board[cell] = "."
    best = max(values.values()) if mark == "X" else min(values.values())
    return request.random.choice([move for move in values if values[move] == best])


run(decide)
