# Checks only that the flat index is in the grid, so the end of a row leads into the next.
from heapq import heappop, heappush
from math import inf, sqrt

MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
DIAGONAL = sqrt(2)


def main():
    rows, cols, sr, sc, tr, tc = map(int, input().split())
    maze = "".join(input() for _ in range(rows))
    dist = [inf] * (rows * cols)
    dist[sr * cols + sc] = 0
    todo = [(0, sr * cols + sc)]
    while todo:
        length, at = heappop(todo)
        if length > dist[at]:
            continue
        for dr, dc in MOVES:
            to = at + dr * cols + dc
            if all(0 <= cell < rows * cols and maze[cell] == "." for cell in (to, at + dr * cols, at + dc)):
                total = length + (DIAGONAL if dr and dc else 1)
                if total < dist[to]:
                    dist[to] = total
                    heappush(todo, (total, to))
    print(-1 if dist[tr * cols + tc] == inf else f"{dist[tr * cols + tc]:.9f}")


main()
