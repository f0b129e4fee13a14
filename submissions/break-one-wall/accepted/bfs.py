from collections import deque

n, m = map(int, input().split())
mine = [list(map(int, input())) for _ in range(n)]
dist = [[[0, 0] for _ in range(m)] for _ in range(n)]
dr = [-1, 1, 0, 0]
dc = [0, 0, -1, 1]


def search():
    dist[0][0][0] = 1
    todo = deque([(0, 0, 0)])
    while todo:
        r, c, used = todo.popleft()
        if r == n - 1 and c == m - 1:
            return dist[r][c][used]
        for d in range(4):
            nr, nc = r + dr[d], c + dc[d]
            if 0 <= nr < n and 0 <= nc < m:
                now = used + mine[nr][nc]
                if now <= 1 and dist[nr][nc][now] == 0:
                    dist[nr][nc][now] = dist[r][c][used] + 1
                    todo.append((nr, nc, now))
    return -1


print(search())
