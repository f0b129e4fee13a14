# Finishes the search from one lit candle before it starts from the next.
class Solution:
    def orangesRotting(self, grid):
        cells = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row)}
        minutes = 0
        for source in [at for at in cells if cells[at] == 2]:
            todo = [(source, 0)]
            for (r, c), time in todo:
                minutes = max(minutes, time)
                for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if cells.get(near) == 1:
                        cells[near] = 2
                        todo.append((near, time + 1))
        return -1 if 1 in cells.values() else minutes
