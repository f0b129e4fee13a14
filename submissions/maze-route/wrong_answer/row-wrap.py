# Checks only that the flat index is in the grid, so the end of a row leads into the next.
from collections import deque


def main():
    rows, cols, sr, sc, tr, tc = map(int, input().split())
    maze = "".join(input() for _ in range(rows))
    dist = [-1] * (rows * cols)
    dist[sr * cols + sc] = 0
    todo = deque([sr * cols + sc])
    while todo:
        at = todo.popleft()
        for to in (at - cols, at + cols, at - 1, at + 1):
            if 0 <= to < rows * cols and maze[to] == "." and dist[to] < 0:
                dist[to] = dist[at] + 1
                todo.append(to)
    print(dist[tr * cols + tc])


main()
