# For each cell, looks along its row and its column in a copy of the readings.
class Solution:
    def setZeroes(self, matrix):
        before = [row[:] for row in matrix]
        for r, row in enumerate(before):
            for c in range(len(row)):
                if 0 in row or any(other[c] == 0 for other in before):
                    matrix[r][c] = 0
