# Stops when only one row or one column is left.
# hint en: A single row, column or cell can be left in the middle. It must be read too.
# hint ko: 가운데에 행 하나, 열 하나 또는 칸 하나가 남을 수 있습니다. 이 부분도 읽어야 합니다.
class Solution:
    def spiralOrder(self, matrix):
        record = []
        top, bottom, left, right = 0, len(matrix) - 1, 0, len(matrix[0]) - 1
        while top < bottom and left < right:
            record += [matrix[top][c] for c in range(left, right + 1)]
            record += [matrix[r][right] for r in range(top + 1, bottom + 1)]
            if top < bottom and left < right:
                record += [matrix[bottom][c] for c in range(right - 1, left - 1, -1)]
                record += [matrix[r][left] for r in range(bottom - 1, top, -1)]
            top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
        return record
