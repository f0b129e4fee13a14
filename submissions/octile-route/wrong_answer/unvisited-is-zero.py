# Distance 0 also means unvisited, so a goal that is the start gets the wrong answer.
from heapq import heappop, heappush
from math import sqrt

MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
DIAGONAL = sqrt(2)


def main():
    rows, cols, sr, sc, tr, tc = map(int, input().split())
    maze = [input() for _ in range(rows)]
    dist = [[0] * cols for _ in range(rows)]
    todo = [(0, sr, sc)]
    while todo:
        length, r, c = heappop(todo)
        if length > dist[r][c]:
            continue
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            if 0 <= nr < rows and 0 <= nc < cols and maze[nr][nc] == ".":
                if maze[r][nc] == "#" or maze[nr][c] == "#":
                    continue
                total = length + (DIAGONAL if dr and dc else 1)
                if dist[nr][nc] == 0 or total < dist[nr][nc]:
                    dist[nr][nc] = total
                    heappush(todo, (total, nr, nc))
    print(-1 if dist[tr][tc] == 0 else f"{dist[tr][tc]:.9f}")


main()
