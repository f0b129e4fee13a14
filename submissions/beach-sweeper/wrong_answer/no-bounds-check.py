# Reads the row above the first one, and the column before the first one.
n, m = map(int, input().split())
best = [list(map(int, input().split())) for _ in range(n)]
for r in range(n):
    for c in range(m):
        best[r][c] += max(best[r - 1][c], best[r][c - 1], best[r - 1][c - 1])
print(best[-1][-1])
