# Keeps the cost with which a breadth-first search first reaches each state.
from collections import deque


def solution(board):
    n = len(board)
    best = {}
    todo = deque([(0, 0, False, 0), (0, 0, True, 0)])
    while todo:
        row, col, vertical, cost = todo.popleft()
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < n and 0 <= c < n and board[r][c] == 0:
                total = cost + (100 if vertical == (c == col) else 600)
                state = (r, c, c == col)
                if state not in best:
                    best[state] = total
                    todo.append((r, c, c == col, total))
    return min(cost for state, cost in best.items() if state[:2] == (n - 1, n - 1))
