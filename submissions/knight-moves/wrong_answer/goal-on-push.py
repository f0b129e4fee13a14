# Looks for the coin only after a hop, so misses it at the start.
from collections import deque

HOPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def fewest(n, start, goal):
    hops = {start: 0}
    todo = deque([start])
    while todo:
        r, c = todo.popleft()
        for dr, dc in HOPS:
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in hops:
                hops[nr, nc] = hops[r, c] + 1
                if (nr, nc) == goal:
                    return hops[goal]
                todo.append((nr, nc))
    return -1


for _ in range(int(input())):
    n = int(input())
    start = tuple(map(int, input().split()))
    goal = tuple(map(int, input().split()))
    print(fewest(n, start, goal))
