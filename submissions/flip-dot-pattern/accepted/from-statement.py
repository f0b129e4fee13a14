n, m = map(int, input().split())
grid = [input().strip() for _ in range(n)]

best = 64
for top in range(n - 7):
    for left in range(m - 7):
        flips = sum(grid[top + r][left + c] != "BW"[(r + c) % 2] for r in range(8) for c in range(8))
        best = min(best, flips, 64 - flips)
print(best)
