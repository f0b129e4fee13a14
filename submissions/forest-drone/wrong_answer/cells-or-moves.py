# Counts the moves.
class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        if grid[0][0]:
            return -1
        grid[0][0] = 1
        todo = [(0, 0, 0)]
        for row, col, cells in todo:
            if row == col == n - 1:
                return cells
            for r in (row - 1, row, row + 1):
                for c in (col - 1, col, col + 1):
                    if 0 <= r < n and 0 <= c < n and grid[r][c] == 0:
                        grid[r][c] = 1
                        todo.append((r, c, cells + 1))
        return -1
