# Takes the newest state rather than the oldest, so the first route found need not be the shortest.
from collections import deque

n, m = map(int, input().split())
mine = [list(map(int, input())) for _ in range(n)]


def search():
    seen = {(0, 0, 0)}
    todo = deque([(0, 0, 0, 1)])
    while todo:
        r, c, used, cells = todo.pop()
        if (r, c) == (n - 1, m - 1):
            return cells
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m:
                now = used + mine[nr][nc]
                if now <= 1 and (nr, nc, now) not in seen:
                    seen.add((nr, nc, now))
                    todo.append((nr, nc, now, cells + 1))
    return -1


print(search())
