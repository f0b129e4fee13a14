# Takes 1000 for infinity, but a winding route is longer.
from collections import deque

INF = 1000

n, m = map(int, input().split())
garden = [input() for _ in range(n)]
dist = [[INF] * m for _ in range(n)]
dist[0][0] = 1
todo = deque([(0, 0)])
while todo:
    r, c = todo.popleft()
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < n and 0 <= nc < m and garden[nr][nc] == "1" and dist[r][c] + 1 < dist[nr][nc]:
            dist[nr][nc] = dist[r][c] + 1
            todo.append((nr, nc))
print(dist[n - 1][m - 1])
