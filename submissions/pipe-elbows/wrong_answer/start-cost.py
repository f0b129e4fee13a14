# Pays for an elbow if the first section goes down.
# hint en: The first section needs no elbow, whether it goes right or down.
# hint ko: 첫 직관은 오른쪽으로 놓든 아래로 놓든 엘보가 필요 없습니다.
from collections import deque
from math import inf


def solution(board):
    n = len(board)
    best = {}
    todo = deque([(0, 0, False, 0)])
    while todo:
        row, col, vertical, cost = todo.popleft()
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < n and 0 <= c < n and board[r][c] == 0:
                total = cost + (100 if vertical == (c == col) else 600)
                state = (r, c, c == col)
                if total < best.get(state, inf):
                    best[state] = total
                    todo.append((r, c, c == col, total))
    return min(cost for state, cost in best.items() if state[:2] == (n - 1, n - 1))
