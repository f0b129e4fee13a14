# Checks only the flat index, so the end of one row leads to the start of the next.
from collections import deque

n, m = map(int, input().split())
mine = [int(cell) for _ in range(n) for cell in input()]


def search():
    seen = {(0, 0)}
    todo = deque([(0, 0, 1)])
    while todo:
        at, used, cells = todo.popleft()
        if at == n * m - 1:
            return cells
        for to in (at - m, at + m, at - 1, at + 1):
            if 0 <= to < n * m:
                now = used + mine[to]
                if now <= 1 and (to, now) not in seen:
                    seen.add((to, now))
                    todo.append((to, now, cells + 1))
    return -1


print(search())
