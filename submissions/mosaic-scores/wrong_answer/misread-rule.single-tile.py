# Gives no points for a tile that is alone.
# hint en: A tile with no neighbour of its colour is a group of size 1. Count the tile where a search starts.
# hint ko: 같은 색 이웃이 없는 타일도 크기가 1인 묶음입니다. 탐색을 시작한 칸도 세세요.
import sys

cols, rows = map(int, input().split())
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
    score[colour] += len(group) ** 2 if len(group) > 1 else 0
print(score["W"], score["B"])
