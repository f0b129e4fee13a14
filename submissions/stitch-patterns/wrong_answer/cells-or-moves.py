# Makes m stitches down and n to the right.
# hint en: There are m rows of holes, so only m - 1 stitches go down. Likewise, n - 1 go to the right.
# hint ko: 구멍이 m행이므로 아래로 가는 땀은 m - 1개입니다. 마찬가지로 오른쪽으로 가는 땀은 n - 1개입니다.
class Solution:
    def uniquePaths(self, m, n):
        return math.comb(m + n, m)
