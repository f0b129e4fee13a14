# Counts the moves.
class Solution:
    def longestIncreasingPath(self, matrix):
        age = {(r, c): years for r, row in enumerate(matrix) for c, years in enumerate(row)}
        longest = {}
        for r, c in sorted(age, key=age.get, reverse=True):
            around = ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
            longest[r, c] = max((longest[to] + 1 for to in around if age.get(to, 0) > age[r, c]), default=0)
        return max(longest.values())
