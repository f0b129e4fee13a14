from itertools import combinations

n = int(input())
grid = [input().split() for _ in range(n)]
lamps = [(r, c) for r in range(n) for c in range(n) if grid[r][c] == "T"]
empty = [(r, c) for r in range(n) for c in range(n) if grid[r][c] == "X"]


def safe(screens):
    for row, col in lamps:
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            r, c = row + dr, col + dc
            while 0 <= r < n and 0 <= c < n and (r, c) not in screens:
                if grid[r][c] == "S":
                    return False
                r, c = r + dr, c + dc
    return True


print("YES" if any(safe(screens) for screens in combinations(empty, 3)) else "NO")
