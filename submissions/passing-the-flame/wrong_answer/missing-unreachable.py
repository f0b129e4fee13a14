# Does not look for candles that stay unlit.
class Solution:
    def orangesRotting(self, grid):
        cells = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row)}
        todo = [(at, 0) for at in cells if cells[at] == 2]
        minutes = 0
        for (r, c), minutes in todo:
            for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if cells.get(near) == 1:
                    cells[near] = 2
                    todo.append((near, minutes + 1))
        return minutes
