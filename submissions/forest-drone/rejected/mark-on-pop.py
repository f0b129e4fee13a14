# Marks a cell only when it leaves the queue, so a cell is added once for each shortest route to it.
from collections import deque


class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        todo = deque([] if grid[0][0] else [(0, 0, 1)])
        while todo:
            row, col, cells = todo.popleft()
            if row == col == n - 1:
                return cells
            grid[row][col] = 1
            for r in (row - 1, row, row + 1):
                for c in (col - 1, col, col + 1):
                    if 0 <= r < n and 0 <= c < n and grid[r][c] == 0:
                        todo.append((r, c, cells + 1))
        return -1
