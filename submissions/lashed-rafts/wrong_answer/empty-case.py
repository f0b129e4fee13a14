# Returns its start value of -1 if there is no raft.
class Solution:
    def maxAreaOfIsland(self, grid):
        rows, cols = len(grid), len(grid[0])

        def take(row, col):
            grid[row][col] = 0
            size = 1
            for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                if 0 <= r < rows and 0 <= c < cols and grid[r][c]:
                    size += take(r, c)
            return size

        return max((take(r, c) for r in range(rows) for c in range(cols) if grid[r][c]), default=-1)
