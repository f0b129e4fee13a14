# Model-written. Bug: the fuel of the starting cell is paid too.
import heapq
import sys

input = sys.stdin.readline
INF = float('inf')


def dijkstra():
    cost = [[INF] * C for _ in range(R)]
    cost[sr][sc] = ice[sr][sc]
    heap = [(cost[sr][sc], sr, sc)]
    while heap:
        fuel, r, c = heapq.heappop(heap)
        if r == tr and c == tc:
            return fuel
        if fuel > cost[r][c]:
            continue
        for nr, nc in ((r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c)):
            if 0 <= nr < R and 0 <= nc < C:
                total = fuel + ice[nr][nc]
                if total < cost[nr][nc]:
                    cost[nr][nc] = total
                    heapq.heappush(heap, (total, nr, nc))


R, C, sr, sc, tr, tc = map(int, input().split())
ice = [list(map(int, input().split())) for _ in range(R)]
print(dijkstra())
