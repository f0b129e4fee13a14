# Also joins tiles that touch at a corner.
import sys

cols, rows = map(int, input().split())
tiles = "".join(sys.stdin.read().split())
board = {(r, c): tiles[r * cols + c] for r in range(rows) for c in range(cols)}
score = {"W": 0, "B": 0}
while board:
    start, colour = board.popitem()
    group = [start]
    for row, col in group:
        for at in [(row + dr, col + dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1)]:
            if board.get(at) == colour:
                del board[at]
                group.append(at)
    score[colour] += len(group) ** 2
print(score["W"], score["B"])
