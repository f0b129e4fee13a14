# Takes cells from a stack, and keeps the cost of the first route found.
from math import inf


def main():
    rows, cols, sr, sc, tr, tc = map(int, input().split())
    fuel = [list(map(int, input().split())) for _ in range(rows)]
    best = [[inf] * cols for _ in range(rows)]
    best[sr][sc] = 0
    todo = [(0, sr, sc)]
    while todo:
        cost, r, c = todo.pop()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and best[nr][nc] == inf:
                best[nr][nc] = cost + fuel[nr][nc]
                todo.append((best[nr][nc], nr, nc))
    print(best[tr][tc])


main()
