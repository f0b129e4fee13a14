# Reads a cell before checking that it is inside the garden.
from collections import deque

n, m = map(int, input().split())
garden = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
todo = deque([(0, 0)])
while todo:
    r, c = todo.popleft()
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if garden[nr][nc] == "1" and 0 <= nr < n and 0 <= nc < m and dist[nr][nc] == 0:
            dist[nr][nc] = dist[r][c] + 1
            todo.append((nr, nc))
print(dist[n - 1][m - 1])
