# Keeps the rooms in which a tour of each length can end.
class Solution:
    def longestIncreasingPath(self, matrix):
        age = {(r, c): years for r, row in enumerate(matrix) for c, years in enumerate(row)}
        ends = set(age)
        rooms = 0
        while ends:
            rooms += 1
            ends = {to for r, c in ends for to in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
                    if age.get(to, 0) > age[r, c]}
        return rooms
