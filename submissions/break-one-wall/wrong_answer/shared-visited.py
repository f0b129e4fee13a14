# Marks a cell once, whether or not the charge was spent on the way to it.
from collections import deque

n, m = map(int, input().split())
mine = [list(map(int, input())) for _ in range(n)]


def search():
    seen = {(0, 0)}
    todo = deque([(0, 0, 0, 1)])
    while todo:
        r, c, used, cells = todo.popleft()
        if (r, c) == (n - 1, m - 1):
            return cells
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m:
                now = used + mine[nr][nc]
                if now <= 1 and (nr, nc) not in seen:
                    seen.add((nr, nc))
                    todo.append((nr, nc, now, cells + 1))
    return -1


print(search())
