import sys
from collections import deque


def main():
    read = sys.stdin.readline
    n, m = map(int, read().split())
    grid = [list(map(int, read().split())) for _ in range(n)]
    dist = [[-1 if cell == 1 else 0 for cell in row] for row in grid]
    queue = deque((r, row.index(2)) for r, row in enumerate(grid) if 2 in row)
    while queue:
        r, c = queue.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and dist[nr][nc] == -1:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    for row in dist:
        print(" ".join(map(str, row)))


main()
