# Goes back along a last single row or column.
# hint en: If only one row or one column is left, read it once. Check the bounds again before you go left or up.
# hint ko: 행이나 열이 하나만 남으면 한 번만 읽어야 합니다. 왼쪽이나 위로 가기 전에 경계를 다시 확인하세요.
class Solution:
    def spiralOrder(self, matrix):
        record = []
        top, bottom, left, right = 0, len(matrix) - 1, 0, len(matrix[0]) - 1
        while top <= bottom and left <= right:
            record += [matrix[top][c] for c in range(left, right + 1)]
            record += [matrix[r][right] for r in range(top + 1, bottom + 1)]
            record += [matrix[bottom][c] for c in range(right - 1, left - 1, -1)]
            record += [matrix[r][left] for r in range(bottom - 1, top, -1)]
            top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
        return record
