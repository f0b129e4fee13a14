# Marks a raft only when it leaves the queue, so it is added once for each shortest route to it.
from collections import deque


class Solution:
    def maxAreaOfIsland(self, grid):
        def take(row, col):
            size = 0
            todo = deque([row, col])
            while todo:
                r, c = todo.popleft(), todo.popleft()
                size += grid[r][c]
                grid[r][c] = 0
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= nr < len(grid) and 0 <= nc < len(grid[0]) and grid[nr][nc]:
                        todo.extend((nr, nc))
            return size

        return max(take(r, c) if grid[r][c] else 0 for r in range(len(grid)) for c in range(len(grid[0])))
