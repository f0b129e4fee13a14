# Treats the starting cell as a drum.
# hint en: The starting cell is ice like any other, and the puck slides over it.
# hint ko: 출발한 칸도 빙판이므로 퍽은 그 위를 그대로 지나갑니다.
from collections import deque


def solution(board):
    h, w = len(board), len(board[0])
    start = next((r, row.index("R")) for r, row in enumerate(board) if "R" in row)
    seen = {start}
    queue = deque([(*start, 0)])
    while queue:
        row, col, hits = queue.popleft()
        if board[row][col] == "G":
            return hits
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            r, c = row, col
            while 0 <= r + dr < h and 0 <= c + dc < w and board[r + dr][c + dc] in ".G":
                r, c = r + dr, c + dc
            if (r, c) not in seen:
                seen.add((r, c))
                queue.append((r, c, hits + 1))
    return -1
