# Takes off even if the first cell has a tree.
# hint en: The top left cell can have a tree. There is then no route.
# hint ko: 맨 왼쪽 위 칸에도 나무가 있을 수 있습니다. 그러면 경로가 없습니다.
class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        grid[0][0] = 1
        todo = [(0, 0, 1)]
        for row, col, cells in todo:
            if row == col == n - 1:
                return cells
            for r in (row - 1, row, row + 1):
                for c in (col - 1, col, col + 1):
                    if 0 <= r < n and 0 <= c < n and grid[r][c] == 0:
                        grid[r][c] = 1
                        todo.append((r, c, cells + 1))
        return -1
