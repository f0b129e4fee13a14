import sys

read = sys.stdin.readline
n, m, seconds = map(int, read().split())
grid = [read().split() for _ in range(n)]
for k in range(min(n, m) // 2):
    top, left, bottom, right = k, k, n - 1 - k, m - 1 - k
    belt = [(r, left) for r in range(top, bottom)]
    belt += [(bottom, c) for c in range(left, right)]
    belt += [(r, right) for r in range(bottom, top, -1)]
    belt += [(top, c) for c in range(right, left, -1)]
    plates = [grid[r][c] for r, c in belt]
    for i, (r, c) in enumerate(belt):
        grid[r][c] = plates[(i - seconds) % len(belt)]
for row in grid:
    print(" ".join(row))
