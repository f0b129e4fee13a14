class Solution:
    def orangesRotting(self, grid):
        cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[0]))]
        unlit = {(r, c) for r, c in cells if grid[r][c] == 1}
        front = {(r, c) for r, c in cells if grid[r][c] == 2}
        minutes = 0
        while unlit and front:
            beside = {seat for r, c in front for seat in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
            front = beside & unlit
            unlit -= front
            minutes += 1
        return -1 if unlit else minutes
