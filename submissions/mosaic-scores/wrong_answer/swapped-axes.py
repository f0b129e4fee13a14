# Reads the number of rows first.
import sys

rows, cols = map(int, input().split())
tiles = "".join(sys.stdin.read().split())
board = {(r, c): tiles[r * cols + c] for r in range(rows) for c in range(cols)}
score = {"W": 0, "B": 0}
while board:
    start, colour = board.popitem()
    group = [start]
    for row, col in group:
        for at in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if board.get(at) == colour:
                del board[at]
                group.append(at)
    score[colour] += len(group) ** 2
print(score["W"], score["B"])
