# Joins cabins that touch only at a corner.
from collections import deque

n = int(input())
site = [list(input()) for _ in range(n)]


def clear_block(row, col):
    site[row][col] = "0"
    todo = deque([(row, col)])
    size = 0
    while todo:
        r, c = todo.popleft()
        size += 1
        for nr, nc in [(r + dr, c + dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]:
            if 0 <= nr < n and 0 <= nc < n and site[nr][nc] == "1":
                site[nr][nc] = "0"
                todo.append((nr, nc))
    return size


sizes = []
for r in range(n):
    for c in range(n):
        if site[r][c] == "1":
            sizes.append(clear_block(r, c))
print(len(sizes))
for size in sorted(sizes):
    print(size)
