# Does not add back the part that it subtracts twice.
n, m = map(int, input().split())
sums = [[0] * (m + 1) for _ in range(n + 1)]
for r in range(1, n + 1):
    for c, profit in enumerate(map(int, input().split()), 1):
        sums[r][c] = profit + sums[r - 1][c] + sums[r][c - 1] - sums[r - 1][c - 1]
for _ in range(int(input())):
    r1, c1, r2, c2 = map(int, input().split())
    print(sums[r2][c2] - sums[r1 - 1][c2] - sums[r2][c1 - 1])
