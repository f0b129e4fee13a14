# Marks a cell only when it leaves the queue, so it is added once for each shortest route to it.
from collections import deque


def solution(maps):
    soil = {(r, c): int(cell) for r, row in enumerate(maps) for c, cell in enumerate(row) if cell != "X"}
    beds = []
    while soil:
        tulips = 0
        todo = deque(next(iter(soil)))
        while todo:
            r, c = todo.popleft(), todo.popleft()
            tulips += soil.pop((r, c), 0)
            for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if cell in soil:
                    todo.extend(cell)
        beds.append(tulips)
    return sorted(beds) or [-1]
