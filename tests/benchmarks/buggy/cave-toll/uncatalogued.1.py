# Model-written. Bug: the cave number is never increased, so every line says "Problem 1".
from heapq import heappush, heappop

number = 1
while True:
    n = int(input())
    if n == 0:
        break
    cave = [list(map(int, input().split())) for _ in range(n)]
    paid = [[10 ** 9] * n for _ in range(n)]
    paid[0][0] = cave[0][0]
    pq = [(cave[0][0], 0, 0)]
    while pq:
        w, x, y = heappop(pq)
        if w > paid[x][y]:
            continue
        for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= a < n and 0 <= b < n and w + cave[a][b] < paid[a][b]:
                paid[a][b] = w + cave[a][b]
                heappush(pq, (paid[a][b], a, b))
    print(f"Problem {number}: {paid[-1][-1]}")
