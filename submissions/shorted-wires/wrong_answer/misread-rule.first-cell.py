# Keeps its records in the first row and column, and uses the first cell for both.
# hint en: The first cell cannot be the record of both the first row and the first column. Keep one of the two in a variable.
# hint ko: 첫 칸 하나에 첫째 행과 첫째 열의 기록을 함께 적을 수는 없습니다. 둘 중 하나는 변수에 따로 적으세요.
class Solution:
    def setZeroes(self, matrix):
        cells = [(r, c) for r in range(len(matrix)) for c in range(len(matrix[0]))]
        for r, c in cells:
            if matrix[r][c] == 0:
                matrix[r][0] = matrix[0][c] = 0
        for r, c in reversed(cells):
            if matrix[r][0] == 0 or matrix[0][c] == 0:
                matrix[r][c] = 0
