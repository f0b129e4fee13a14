# Is satisfied when the puck slides over the target.
# hint en: The puck has to stop on the target. Check for it only where a slide ends.
# hint ko: 퍽은 과녁 위에 멈춰야 합니다. 과녁인지는 퍽이 멈춘 칸에서만 확인하세요.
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
            while 0 <= r + dr < h and 0 <= c + dc < w and board[r + dr][c + dc] != "D":
                r, c = r + dr, c + dc
                if board[r][c] == "G":
                    return hits + 1
            if (r, c) not in seen:
                seen.add((r, c))
                queue.append((r, c, hits + 1))
    return -1
