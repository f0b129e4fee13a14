# Model-written. Bug: removes each wall in turn and runs a full search every time.
from collections import deque

N, M = map(int, input().split())
mine = [list(map(int, input().strip())) for _ in range(N)]


def shortest():
    dist = [[0] * M for _ in range(N)]
    dist[0][0] = 1
    q = deque([(0, 0)])
    while q:
        r, c = q.popleft()
        for dr, dc in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            nr, nc = r + dr, c + dc
            if 0 <= nr < N and 0 <= nc < M and mine[nr][nc] == 0 and dist[nr][nc] == 0:
                dist[nr][nc] = dist[r][c] + 1
                q.append((nr, nc))
    return dist[N - 1][M - 1]


results = [shortest()]
for i in range(N):
    for j in range(M):
        if mine[i][j] == 1:
            mine[i][j] = 0
            results.append(shortest())
            mine[i][j] = 1

results = [x for x in results if x > 0]
print(min(results) if results else -1)
