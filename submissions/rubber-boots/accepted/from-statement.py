from collections import deque

n, m, limit = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]

dist = {(0, 0, False): 0}
queue = deque(dist)
answer = None
while queue:
    r, c, boots = queue.popleft()
    if (r, c) == (n - 1, m - 1):
        answer = dist[r, c, boots]
        break
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < n and 0 <= nc < m and (boots or grid[nr][nc] != 1):
            state = (nr, nc, boots or grid[nr][nc] == 2)
            if state not in dist:
                dist[state] = dist[r, c, boots] + 1
                queue.append(state)
print("Fail" if answer is None or answer > limit else answer)
