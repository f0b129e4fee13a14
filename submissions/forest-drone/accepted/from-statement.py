from collections import deque


class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        if grid[0][0] == 1:
            return -1
        photos = [[-1] * n for _ in range(n)]
        photos[0][0] = 1
        queue = deque([(0, 0)])
        while queue:
            r, c = queue.popleft()
            for nr in (r - 1, r, r + 1):
                for nc in (c - 1, c, c + 1):
                    if 0 <= nr < n and 0 <= nc < n and grid[nr][nc] == 0 and photos[nr][nc] < 0:
                        photos[nr][nc] = photos[r][c] + 1
                        queue.append((nr, nc))
        return photos[-1][-1]
