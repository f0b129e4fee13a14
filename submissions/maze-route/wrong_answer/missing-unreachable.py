# Prints its infinity, not -1, when there is no route.
from collections import deque

INFINITY = 10**9


def main():
    rows, cols, sr, sc, tr, tc = map(int, input().split())
    maze = [input() for _ in range(rows)]
    dist = [[INFINITY] * cols for _ in range(rows)]
    dist[sr][sc] = 0
    todo = deque([(sr, sc)])
    while todo:
        r, c = todo.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and maze[nr][nc] == "." and dist[nr][nc] == INFINITY:
                dist[nr][nc] = dist[r][c] + 1
                todo.append((nr, nc))
    print(dist[tr][tc])


main()
