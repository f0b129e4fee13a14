# Reads a cell before checking that it exists.
from collections import deque

MOVES = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def visit(sr, sc):
    todo = deque([(sr, sc)])
    seen[sr][sc] = True
    while todo:
        r, c = todo.popleft()
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            if land[nr][nc] and 0 <= nr < rows and 0 <= nc < cols and not seen[nr][nc]:
                seen[nr][nc] = True
                todo.append((nr, nc))


while True:
    cols, rows = map(int, input().split())
    if cols == 0:
        break
    land = [list(map(int, input().split())) for _ in range(rows)]
    seen = [[False] * cols for _ in range(rows)]
    islands = 0
    for r in range(rows):
        for c in range(cols):
            if land[r][c] and not seen[r][c]:
                islands += 1
                visit(r, c)
    print(islands)
