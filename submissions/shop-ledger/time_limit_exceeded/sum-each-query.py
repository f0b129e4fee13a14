# Adds up every entry of every query.
n, m = map(int, input().split())
ledger = [list(map(int, input().split())) for _ in range(n)]
for _ in range(int(input())):
    r1, c1, r2, c2 = map(int, input().split())
    total = 0
    for r in range(r1 - 1, r2):
        for c in range(c1 - 1, c2):
            total += ledger[r][c]
    print(total)
