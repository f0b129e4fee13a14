# Gives the first hole no pattern.
# hint en: A card with one hole has one pattern, which has no stitches.
# hint ko: 구멍이 하나뿐인 자수판에도 한 땀도 뜨지 않는 무늬가 하나 있습니다.
class Solution:
    def uniquePaths(self, m, n):
        ways = [[1] * n for _ in range(m)]
        ways[0][0] = 0
        for r in range(1, m):
            for c in range(1, n):
                ways[r][c] = ways[r - 1][c] + ways[r][c - 1]
        return ways[-1][-1]
