# Joins patches that touch only at a corner.
from collections import deque


def visit(quilt, seen, sr, sc):
    todo = deque([(sr, sc)])
    seen[sr][sc] = True
    while todo:
        r, c = todo.popleft()
        for nr, nc in [(r + dr, c + dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]:
            if 0 <= nr < n and 0 <= nc < n and not seen[nr][nc] and quilt[nr][nc] == quilt[r][c]:
                seen[nr][nc] = True
                todo.append((nr, nc))


def count_regions(quilt):
    seen = [[False] * n for _ in range(n)]
    regions = 0
    for r in range(n):
        for c in range(n):
            if not seen[r][c]:
                regions += 1
                visit(quilt, seen, r, c)
    return regions


n = int(input())
day = [input() for _ in range(n)]
night = [row.replace("G", "R") for row in day]
print(count_regions(day), count_regions(night))
