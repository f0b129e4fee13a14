# Always goes on from the cell that is nearest to the lift.
from heapq import heappop, heappush

n, m = map(int, input().split())
mine = [list(map(int, input())) for _ in range(n)]


def search():
    seen = {(0, 0, 0)}
    todo = [(n + m - 2, 0, 0, 0, 1)]
    while todo:
        _, r, c, used, cells = heappop(todo)
        if (r, c) == (n - 1, m - 1):
            return cells
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m:
                now = used + mine[nr][nc]
                if now <= 1 and (nr, nc, now) not in seen:
                    seen.add((nr, nc, now))
                    heappush(todo, (n - 1 - nr + m - 1 - nc, nr, nc, now, cells + 1))
    return -1


print(search())
