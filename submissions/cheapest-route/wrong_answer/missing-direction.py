# Never moves up or left.
from heapq import heappop, heappush
from math import inf


def main():
    rows, cols, sr, sc, tr, tc = map(int, input().split())
    fuel = [list(map(int, input().split())) for _ in range(rows)]
    best = [[inf] * cols for _ in range(rows)]
    best[sr][sc] = 0
    todo = [(0, sr, sc)]
    while todo:
        cost, r, c = heappop(todo)
        if cost > best[r][c]:
            continue
        for nr, nc in ((r + 1, c), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and cost + fuel[nr][nc] < best[nr][nc]:
                best[nr][nc] = cost + fuel[nr][nc]
                heappush(todo, (best[nr][nc], nr, nc))
    print(best[tr][tc])


main()
