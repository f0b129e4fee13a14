# Distance 0 also means unvisited, so the start is entered and counted a second time.
from collections import deque


def main():
    rows, cols = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(rows)]
    dist = [[0] * cols for _ in range(rows)]
    todo = deque([(0, 0)])
    area = 1
    while todo:
        r, c = todo.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == 1 and dist[nr][nc] == 0:
                dist[nr][nc] = dist[r][c] + 1
                area += 1
                todo.append((nr, nc))
    print(area)


main()
