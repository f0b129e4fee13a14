# Moves diagonally too.
from collections import deque

n, m = map(int, input().split())
garden = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
todo = deque([(0, 0)])
while todo:
    r, c = todo.popleft()
    for nr, nc in [(r + dr, c + dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]:
        if 0 <= nr < n and 0 <= nc < m and garden[nr][nc] == "1" and dist[nr][nc] == 0:
            dist[nr][nc] = dist[r][c] + 1
            todo.append((nr, nc))
print(dist[n - 1][m - 1])
