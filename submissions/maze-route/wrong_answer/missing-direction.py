# Never moves up.
from collections import deque


def main():
    rows, cols, sr, sc, tr, tc = map(int, input().split())
    maze = [input() for _ in range(rows)]
    dist = [[-1] * cols for _ in range(rows)]
    dist[sr][sc] = 0
    todo = deque([(sr, sc)])
    while todo:
        r, c = todo.popleft()
        for nr, nc in ((r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and maze[nr][nc] == "." and dist[nr][nc] < 0:
                dist[nr][nc] = dist[r][c] + 1
                todo.append((nr, nc))
    print(dist[tr][tc])


main()
