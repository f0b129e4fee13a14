# Tries every set of one wire fewer than there are pads.
from itertools import combinations

n, m = map(int, input().split())
board = [input().split() for _ in range(n)]
pad = {}


def fill(r, c, first):
    if 0 <= r < n and 0 <= c < m and board[r][c] == "1" and (r, c) not in pad:
        pad[r, c] = first
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            fill(r + dr, c + dc, first)


for r in range(n):
    for c in range(m):
        fill(r, c, (r, c))
pads = set(pad.values())
shortest = {}
for a, b in combinations(sorted(pad), 2):
    if a[0] == b[0] or a[1] == b[1]:
        between = [board[r][c] for r in range(a[0], b[0] + 1) for c in range(a[1], b[1] + 1)][1:-1]
        if len(between) >= 2 and "1" not in between and pad[a] != pad[b]:
            ends = frozenset((pad[a], pad[b]))
            shortest[ends] = min(shortest.get(ends, 99), len(between))
totals = []
for wires in combinations(shortest, len(pads) - 1):
    reached = {min(pads)}
    for _ in pads:
        reached = reached.union(*(ends for ends in wires if ends & reached))
    if reached == pads:
        totals.append(sum(shortest[ends] for ends in wires))
print(min(totals, default=-1))
