n, m = map(int, input().split())
grid = [input().strip() for _ in range(n)]

side = 1
for r in range(n):
    for c in range(m):
        for k in range(1, min(n - r, m - c)):
            if grid[r][c] == grid[r + k][c] == grid[r][c + k] == grid[r + k][c + k]:
                side = max(side, k + 1)
print(side * side)
