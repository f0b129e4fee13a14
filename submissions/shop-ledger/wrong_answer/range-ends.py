# Subtracts the first shop and the first day too.
# hint en: Shop r1 and day c1 belong to the query. Subtract the sums up to shop r1 - 1 and up to day c1 - 1.
# hint ko: r1번 가게와 c1일도 범위에 포함됩니다. r1 - 1번 가게까지의 합과 c1 - 1일까지의 합을 빼세요.
n, m = map(int, input().split())
sums = [[0] * (m + 1) for _ in range(n + 1)]
for r in range(1, n + 1):
    for c, profit in enumerate(map(int, input().split()), 1):
        sums[r][c] = profit + sums[r - 1][c] + sums[r][c - 1] - sums[r - 1][c - 1]
for _ in range(int(input())):
    r1, c1, r2, c2 = map(int, input().split())
    print(sums[r2][c2] - sums[r1][c2] - sums[r2][c1] + sums[r1][c1])
