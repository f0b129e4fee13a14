# Checks the row against the number of columns, and the column against the number of rows.
# hint en: There are N rows and M columns. Check that you compare a row with N and a column with M, and try a grid that is not square.
# hint ko: 격자는 N행 M열입니다. 행은 N과, 열은 M과 비교하는지 확인하고, 정사각형이 아닌 격자로 시험해 보세요.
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
            if 0 <= nr < m and 0 <= nc < n:
                now = used + mine[nr][nc]
                if now <= 1 and (nr, nc, now) not in seen:
                    seen.add((nr, nc, now))
                    todo.append((nr, nc, now, cells + 1))
    return -1


print(search())
