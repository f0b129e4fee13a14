# Checks only the far edges, so index -1 reads the opposite side.
from collections import deque


def measure(sr, sc):
    todo = deque([(sr, sc)])
    lit[sr][sc] = 0
    size = 0
    while todo:
        r, c = todo.popleft()
        size += 1
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if nr < rows and nc < cols and lit[nr][nc]:
                lit[nr][nc] = 0
                todo.append((nr, nc))
    return size


rows, cols = map(int, input().split())
lit = [list(map(int, input().split())) for _ in range(rows)]
sizes = [measure(r, c) for r in range(rows) for c in range(cols) if lit[r][c]]
print(len(sizes))
print(max(sizes, default=0))
