# Searches only down and right.
# hint en: A platform can bend back up or to the left. Search in all four directions.
# hint ko: 발판은 위나 왼쪽으로 꺾일 수도 있습니다. 네 방향을 모두 탐색하세요.
class Solution:
    def maxAreaOfIsland(self, grid):
        rows, cols = len(grid), len(grid[0])

        def take(row, col):
            grid[row][col] = 0
            size = 1
            for r, c in ((row + 1, col), (row, col + 1)):
                if 0 <= r < rows and 0 <= c < cols and grid[r][c]:
                    size += take(r, c)
            return size

        return max((take(r, c) for r in range(rows) for c in range(cols) if grid[r][c]), default=0)
