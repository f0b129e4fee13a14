# Marks a tile only when it leaves the queue, so it is added once for each shortest route to it.
from collections import deque

m, n, k = map(int, input().split())
bare = {(x, y) for x in range(n) for y in range(m)}
for _ in range(k):
    x1, y1, x2, y2 = map(int, input().split())
    bare -= {(x, y) for x in range(x1, x2) for y in range(y1, y2)}
sizes = []
while bare:
    before = len(bare)
    todo = deque(min(bare))
    while todo:
        x, y = todo.popleft(), todo.popleft()
        bare.discard((x, y))
        for tile in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if tile in bare:
                todo.extend(tile)
    sizes.append(before - len(bare))
print(len(sizes))
print(*sorted(sizes))
