# For each number of bags in turn, improves every cell from its neighbours until nothing changes.
from math import inf

n, m, k = map(int, input().split())
plain = {(r, c): cell for r in range(n) for c, cell in enumerate(input())}
fewer = {}
for _ in range(k + 1):
    best = dict.fromkeys(plain, inf)
    best[0, 0] = 1
    before = None
    while best != before:
        before = dict(best)
        for r, c in plain:
            table = fewer if plain[r, c] == "1" else best
            around = min(table.get(cell, inf) for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)))
            best[r, c] = min(best[r, c], around + 1)
    fewer = best
print(-1 if best[n - 1, m - 1] == inf else best[n - 1, m - 1])
