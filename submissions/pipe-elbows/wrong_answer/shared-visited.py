# Keeps one cost for each cell, whatever the direction.
# hint en: A more expensive way into a cell can be better if it needs no elbow there. Keep a separate cost for each direction.
# hint ko: 비용이 더 크더라도 그 칸에서 꺾지 않아도 되는 쪽이 유리할 수 있습니다. 방향마다 비용을 따로 저장하세요.
from collections import deque
from math import inf


def solution(board):
    n = len(board)
    best = {}
    todo = deque([(0, 0, False, 0), (0, 0, True, 0)])
    while todo:
        row, col, vertical, cost = todo.popleft()
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < n and 0 <= c < n and board[r][c] == 0:
                total = cost + (100 if vertical == (c == col) else 600)
                state = (r, c)
                if total <= best.get(state, inf):
                    best[state] = total
                    todo.append((r, c, c == col, total))
    return min(cost for state, cost in best.items() if state[:2] == (n - 1, n - 1))
