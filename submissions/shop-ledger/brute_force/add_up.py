# Adds up the entries of each query.
n, m = map(int, input().split())
ledger = [list(map(int, input().split())) for _ in range(n)]
for _ in range(int(input())):
    r1, c1, r2, c2 = map(int, input().split())
    print(sum(sum(row[c1 - 1:c2]) for row in ledger[r1 - 1:r2]))
