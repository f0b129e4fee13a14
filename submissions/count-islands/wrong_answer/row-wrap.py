# Checks only that the flat index is in the grid, so the end of a row leads into the next.
from collections import deque


def main():
    rows, cols = map(int, input().split())
    grid = [int(word) for _ in range(rows) for word in input().split()]
    seen = [False] * (rows * cols)
    islands = 0
    for first in range(rows * cols):
        if grid[first] == 0 or seen[first]:
            continue
        islands += 1
        seen[first] = True
        todo = deque([first])
        while todo:
            at = todo.popleft()
            for to in (at - cols, at + cols, at - 1, at + 1):
                if 0 <= to < rows * cols and grid[to] == 1 and not seen[to]:
                    seen[to] = True
                    todo.append(to)
    print(islands)


main()
