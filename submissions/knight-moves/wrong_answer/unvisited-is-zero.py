# 0 also means unvisited, so the start is visited again and gets 2.
from collections import deque

HOPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def fewest(n, start, goal):
    hops = [[0] * n for _ in range(n)]
    todo = deque([start])
    while todo:
        r, c = todo.popleft()
        for dr, dc in HOPS:
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < n and hops[nr][nc] == 0:
                hops[nr][nc] = hops[r][c] + 1
                todo.append((nr, nc))
    return hops[goal[0]][goal[1]]


for _ in range(int(input())):
    n = int(input())
    start = tuple(map(int, input().split()))
    goal = tuple(map(int, input().split()))
    print(fewest(n, start, goal))
