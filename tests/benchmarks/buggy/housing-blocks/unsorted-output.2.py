# Model-written. Bug: the sizes are printed in the order found, because the result of sorted() is thrown away.
from collections import deque

N = int(input())
base = [list(map(int, input().strip())) for _ in range(N)]
visited = [[False] * N for _ in range(N)]


def bfs(i, j):
    q = deque([(i, j)])
    visited[i][j] = True
    cabins = 1
    while q:
        r, c = q.popleft()
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            nr, nc = r + dr, c + dc
            if 0 <= nr < N and 0 <= nc < N:
                if base[nr][nc] == 1 and not visited[nr][nc]:
                    visited[nr][nc] = True
                    cabins += 1
                    q.append((nr, nc))
    return cabins


sizes = []
for i in range(N):
    for j in range(N):
        if base[i][j] == 1 and not visited[i][j]:
            sizes.append(bfs(i, j))

sorted(sizes)
print(len(sizes))
for s in sizes:
    print(s)
