# Checks the row against the number of columns, and the column against the number of rows.
# hint en: There are N rows and M columns. Check that you compare a row with N and a column with M, and try a grid that is not square.
# hint ko: 격자는 N행 M열입니다. 행은 N과, 열은 M과 비교하는지 확인하고, 정사각형이 아닌 격자로 시험해 보세요.
from collections import deque

n, m = map(int, input().split())
garden = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
todo = deque([(0, 0)])
while todo:
    r, c = todo.popleft()
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < m and 0 <= nc < n and garden[nr][nc] == "1" and dist[nr][nc] == 0:
            dist[nr][nc] = dist[r][c] + 1
            todo.append((nr, nc))
print(dist[n - 1][m - 1])
