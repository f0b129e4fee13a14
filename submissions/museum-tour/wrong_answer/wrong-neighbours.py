# Also moves diagonally.
class Solution:
    def longestIncreasingPath(self, matrix):
        age = {(r, c): years for r, row in enumerate(matrix) for c, years in enumerate(row)}
        longest = {}
        for r, c in sorted(age, key=age.get, reverse=True):
            around = product((r - 1, r, r + 1), (c - 1, c, c + 1))
            longest[r, c] = 1 + max((longest[to] for to in around if age.get(to, 0) > age[r, c]), default=0)
        return max(longest.values())
