from collections import deque

n, m = map(int, input().split())
dist = [[0 if cell == "1" else -1 for cell in input().split()] for _ in range(n)]
queue = deque((r, c) for r in range(n) for c in range(m) if dist[r][c] == 0)
while queue:
    r, c = queue.popleft()
    for nr in (r - 1, r, r + 1):
        for nc in (c - 1, c, c + 1):
            if 0 <= nr < n and 0 <= nc < m and dist[nr][nc] < 0:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
print(max(map(max, dist)))
