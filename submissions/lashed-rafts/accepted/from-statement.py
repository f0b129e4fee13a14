class Solution:
    def maxAreaOfIsland(self, grid):
        rows, cols = len(grid), len(grid[0])
        largest = 0
        for row in range(rows):
            for col in range(cols):
                if grid[row][col] == 0:
                    continue
                grid[row][col] = 0
                stack = [(row, col)]
                size = 0
                while stack:
                    r, c = stack.pop()
                    size += 1
                    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                        if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == 1:
                            grid[nr][nc] = 0
                            stack.append((nr, nc))
                largest = max(largest, size)
        return largest
