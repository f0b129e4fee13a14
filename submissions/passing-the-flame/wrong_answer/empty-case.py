# Returns -1 whenever no candle is lit, even if there are no candles.
# hint en: If there is no unlit candle, the answer is 0, even if there is no lit one either.
# hint ko: 불이 없는 초가 하나도 없으면 켜진 초가 없더라도 답은 0입니다.
class Solution:
    def orangesRotting(self, grid):
        cells = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row)}
        todo = [(at, 0) for at in cells if cells[at] == 2]
        minutes = -1
        for (r, c), minutes in todo:
            for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if cells.get(near) == 1:
                    cells[near] = 2
                    todo.append((near, minutes + 1))
        return -1 if 1 in cells.values() else minutes
