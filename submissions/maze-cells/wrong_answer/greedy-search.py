# Always goes on from the cell that is nearest to the pavilion.
from heapq import heappop, heappush

n, m = map(int, input().split())
garden = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
todo = [(n + m - 2, 0, 0)]
while todo:
    _, r, c = heappop(todo)
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < n and 0 <= nc < m and garden[nr][nc] == "1" and dist[nr][nc] == 0:
            dist[nr][nc] = dist[r][c] + 1
            heappush(todo, (n - 1 - nr + m - 1 - nc, nr, nc))
print(dist[n - 1][m - 1])
