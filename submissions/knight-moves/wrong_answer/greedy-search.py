# Always goes on from the tile that is nearest to the coin as the crow flies.
from heapq import heappop, heappush

HOPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def fewest(n, start, goal):
    hops = {start: 0}
    todo = [(0, start)]
    while todo:
        _, (r, c) = heappop(todo)
        if (r, c) == goal:
            return hops[goal]
        for dr, dc in HOPS:
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in hops:
                hops[nr, nc] = hops[r, c] + 1
                heappush(todo, ((nr - goal[0]) ** 2 + (nc - goal[1]) ** 2, (nr, nc)))


for _ in range(int(input())):
    n = int(input())
    start = tuple(map(int, input().split()))
    goal = tuple(map(int, input().split()))
    print(fewest(n, start, goal))
