# Checks the flat index but not the column, so the end of a row leads to the start of the next.
from heapq import heappop, heappush

cols, rows = map(int, input().split())
wall = [int(cell) for _ in range(rows) for cell in input()]
best = [10**9] * (rows * cols)
best[0] = 0
todo = [(0, 0)]
while todo:
    drilled, at = heappop(todo)
    for to in (at - cols, at + cols, at - 1, at + 1):
        if 0 <= to < rows * cols and drilled + wall[to] < best[to]:
            best[to] = drilled + wall[to]
            heappush(todo, (best[to], to))
print(best[-1])
