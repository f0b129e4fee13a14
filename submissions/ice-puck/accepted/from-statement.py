from collections import deque


def solution(board):
    h, w = len(board), len(board[0])
    start = next((r, row.index("R")) for r, row in enumerate(board) if "R" in row)
    hits = {start: 0}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        if board[r][c] == "G":
            return hits[r, c]
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            nr, nc = r, c
            while 0 <= nr + dr < h and 0 <= nc + dc < w and board[nr + dr][nc + dc] != "D":
                nr += dr
                nc += dc
            if (nr, nc) not in hits:
                hits[nr, nc] = hits[r, c] + 1
                queue.append((nr, nc))
    return -1
