# Asks every unlit candle, in every minute, whether a lit one is beside it.
class Solution:
    def orangesRotting(self, grid):
        lit, unlit = ({(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == kind}
                      for kind in (2, 1))
        for minutes in range(100):
            if unlit <= lit:
                return minutes
            lit |= {(r, c) for r, c in unlit if lit & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}}
        return -1
