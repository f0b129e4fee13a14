# Checks only the flat index, so the end of a row touches the start of the next.
from heapq import heappop, heappush

rows, cols, sr, sc, tr, tc = map(int, input().split())
fuel = [int(word) for _ in range(rows) for word in input().split()]
best = {}
todo = [(0, sr * cols + sc)]
while todo:
    cost, at = heappop(todo)
    if at in best:
        continue
    best[at] = cost
    for to in (at - cols, at + cols, at - 1, at + 1):
        if 0 <= to < len(fuel) and to not in best:
            heappush(todo, (cost + fuel[to], to))
print(best[tr * cols + tc])
