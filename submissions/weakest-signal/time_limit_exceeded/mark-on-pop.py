# Marks a cell only when it leaves the queue, so it is added once for each shortest route to it.
from collections import deque

n, m = map(int, input().split())
grid = [input().split() for _ in range(n)]
distance = {}
todo = deque(part for r in range(n) for c in range(m) if grid[r][c] == "1" for part in (r, c, 0))
while todo:
    r, c, steps = todo.popleft(), todo.popleft(), todo.popleft()
    distance.setdefault((r, c), steps)
    for nr in range(max(r - 1, 0), min(r + 2, n)):
        for nc in range(max(c - 1, 0), min(c + 2, m)):
            if (nr, nc) not in distance:
                todo.extend((nr, nc, steps + 1))
print(max(distance.values()))
