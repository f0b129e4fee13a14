# Model-written. Bug: "break" for "continue" at an empty slot, which skips the remaining directions.
from collections import deque
import sys
read = sys.stdin.readline

m, n = map(int, read().split())
a = [list(map(int, read().split())) for _ in range(n)]
dx = (-1, 0, 1, 0)
dy = (0, 1, 0, -1)


def spread():
    q = deque((x, y) for x in range(n) for y in range(m) if a[x][y] == 1)
    while q:
        x, y = q.popleft()
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if nx < 0 or nx >= n or ny < 0 or ny >= m:
                continue
            if a[nx][ny] == -1:
                break
            if a[nx][ny] == 0:
                a[nx][ny] = a[x][y] + 1
                q.append((nx, ny))


spread()
best = 1
for line in a:
    if 0 in line:
        print(-1)
        sys.exit()
    best = max(best, max(line))
print(best - 1)
