# Insists that the charge is used, though it need not be.
# hint en: The charge does not have to be used. A route that reaches the lift without blasting counts too.
# hint ko: 폭약은 쓰지 않아도 됩니다. 암벽을 부수지 않고 승강기에 도착하는 경로도 답에 포함하세요.
from collections import deque

n, m = map(int, input().split())
mine = [list(map(int, input())) for _ in range(n)]


def search():
    seen = {(0, 0, 0)}
    todo = deque([(0, 0, 0, 1)])
    while todo:
        r, c, used, cells = todo.popleft()
        if (r, c) == (n - 1, m - 1) and used == 1:
            return cells
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m:
                now = used + mine[nr][nc]
                if now <= 1 and (nr, nc, now) not in seen:
                    seen.add((nr, nc, now))
                    todo.append((nr, nc, now, cells + 1))
    return -1


print(search())
