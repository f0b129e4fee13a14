# Adds the rafts one by one, and joins the platforms above and to the left of the new raft.
class Solution:
    def maxAreaOfIsland(self, grid):
        platforms = []
        for r, c in [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell]:
            touched = [each for each in platforms if (r - 1, c) in each or (r, c - 1) in each]
            platforms = [each for each in platforms if each not in touched] + [{(r, c)}.union(*touched)]
        return max(map(len, platforms), default=0)
