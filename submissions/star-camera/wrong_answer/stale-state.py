# Keeps the best photo of the earlier charts.
best = 0
for k in range(1, int(input()) + 1):
    n, m = map(int, input().split())
    chart = [list(map(int, input().split())) for _ in range(n)]
    for r in range(n - m + 1):
        for c in range(n - m + 1):
            best = max(best, sum(sum(row[c:c + m]) for row in chart[r:r + m]))
    print(f"#{k} {best}")
