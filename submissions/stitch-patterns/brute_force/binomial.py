# Chooses which stitches go down.
class Solution:
    def uniquePaths(self, m, n):
        return math.comb(m + n - 2, m - 1)
