# Improves every clear cell from its neighbours until nothing changes.
class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        far = n * n + 1
        best = {(r, c): far if r or c else 1 for r in range(n) for c in range(n) if grid[r][c] == 0}
        before = None
        while best != before:
            before = dict(best)
            for r, c in before:
                around = min(best.get((r + dr, c + dc), far) for dr in (-1, 0, 1) for dc in (-1, 0, 1))
                best[r, c] = min(best[r, c], around + 1)
        cells = best.get((n - 1, n - 1), far)
        return cells if cells < far else -1
