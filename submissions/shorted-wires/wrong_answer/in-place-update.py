# Clears a row and a column as soon as it finds a zero, and later finds the zeros that it wrote.
class Solution:
    def setZeroes(self, matrix):
        for r in range(len(matrix)):
            for c in range(len(matrix[0])):
                if matrix[r][c] == 0:
                    matrix[r] = [0] * len(matrix[0])
                    for row in matrix:
                        row[c] = 0
