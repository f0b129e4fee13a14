# Also moves diagonally.
from collections import deque


def main():
    rows, cols, sr, sc, tr, tc = map(int, input().split())
    maze = [input() for _ in range(rows)]
    dist = [[-1] * cols for _ in range(rows)]
    dist[sr][sc] = 0
    todo = deque([(sr, sc)])
    while todo:
        r, c = todo.popleft()
        for nr, nc in [(r + dr, c + dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]:
            if 0 <= nr < rows and 0 <= nc < cols and maze[nr][nc] == "." and dist[nr][nc] < 0:
                dist[nr][nc] = dist[r][c] + 1
                todo.append((nr, nc))
    print(dist[tr][tc])


main()
