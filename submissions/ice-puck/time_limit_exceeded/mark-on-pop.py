# Marks a stop when it leaves the queue, so it is added once for each way to reach it.
from collections import deque


def solution(board):
    h, w = len(board), len(board[0])
    start = next((r, row.index("R")) for r, row in enumerate(board) if "R" in row)
    seen = {start}
    queue = deque([(*start, 0)])
    while queue:
        row, col, hits = queue.popleft()
        seen.add((row, col))
        if board[row][col] == "G":
            return hits
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            r, c = row, col
            while 0 <= r + dr < h and 0 <= c + dc < w and board[r + dr][c + dc] != "D":
                r, c = r + dr, c + dc
            if (r, c) not in seen:
                queue.append((r, c, hits + 1))
    return -1
