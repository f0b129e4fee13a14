# Marks visited cells with 0, which can also be a temperature.
# hint en: A temperature can be 0 or negative. Keep the visited cells in a separate table.
# hint ko: 온도는 0이거나 음수일 수 있습니다. 지난 칸은 별도의 배열에 표시하세요.
class Solution:
    def spiralOrder(self, matrix):
        rows, cols = len(matrix), len(matrix[0])
        record = []
        row, col, dr, dc = 0, 0, 0, 1
        while len(record) < rows * cols and 0 <= row < rows and 0 <= col < cols:
            record.append(matrix[row][col])
            matrix[row][col] = 0
            if not (0 <= row + dr < rows and 0 <= col + dc < cols) or matrix[row + dr][col + dc] == 0:
                dr, dc = dc, -dr
            row, col = row + dr, col + dc
        return record
