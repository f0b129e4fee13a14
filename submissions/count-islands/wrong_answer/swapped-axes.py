# Takes the first number for the columns and the second for the rows.
import sys
from collections import deque


def main():
    cols, rows = map(int, input().split())
    cells = list(map(int, sys.stdin.read().split()))
    grid = [cells[r * cols : (r + 1) * cols] for r in range(rows)]
    seen = [[False] * cols for _ in range(rows)]
    islands = 0
    for row in range(rows):
        for col in range(cols):
            if grid[row][col] == 0 or seen[row][col]:
                continue
            islands += 1
            seen[row][col] = True
            todo = deque([(row, col)])
            while todo:
                r, c = todo.popleft()
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == 1 and not seen[nr][nc]:
                        seen[nr][nc] = True
                        todo.append((nr, nc))
    print(islands)


main()
