# Takes the first row, and turns the rest anticlockwise.
class Solution:
    def spiralOrder(self, matrix):
        record = []
        while matrix:
            record += matrix[0]
            matrix = list(zip(*matrix[1:]))[::-1]
        return record
