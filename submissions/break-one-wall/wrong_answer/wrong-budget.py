# Checks the charges used before the step, not after it, and so breaks two walls.
# hint en: The charge blasts only one cell of rock. Check that the miner cannot enter rock again once it has been used.
# hint ko: 폭약으로는 암벽을 한 칸만 부술 수 있습니다. 폭약을 쓴 뒤에 또 암벽으로 들어가지 않는지 확인하세요.
from collections import deque

n, m = map(int, input().split())
mine = [list(map(int, input())) for _ in range(n)]


def search():
    seen = {(0, 0, 0)}
    todo = deque([(0, 0, 0, 1)])
    while todo:
        r, c, used, cells = todo.popleft()
        if (r, c) == (n - 1, m - 1):
            return cells
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m:
                now = used + mine[nr][nc]
                if (used <= 1 or now == used) and (nr, nc, now) not in seen:
                    seen.add((nr, nc, now))
                    todo.append((nr, nc, now, cells + 1))
    return -1


print(search())
