# Marks the cells to clear with -1, which can also be a reading.
# hint en: A reading can be negative or very large, so it may equal your mark. Record the rows and columns separately.
# hint ko: 측정값은 음수이거나 매우 클 수 있어서 표시로 쓴 수와 겹칠 수 있습니다. 지울 행과 열을 따로 기록하세요.
class Solution:
    def setZeroes(self, matrix):
        cols = {c for row in matrix for c, value in enumerate(row) if value == 0}
        for row in matrix:
            shorted = 0 in row
            row[:] = [-1 if shorted or c in cols else value for c, value in enumerate(row)]
        for row in matrix:
            row[:] = [0 if value == -1 else value for value in row]
