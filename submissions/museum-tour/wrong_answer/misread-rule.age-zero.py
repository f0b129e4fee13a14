# Never starts in a room whose fossil has age 0.
# hint en: An age may be 0. If you compare the first room with a previous age, that age must be less than 0.
# hint ko: 나이가 0인 화석도 있습니다. 첫 전시실을 직전 나이와 비교한다면 그 값은 0보다 작아야 합니다.
class Solution:
    def longestIncreasingPath(self, matrix):
        age = {(r, c): years for r, row in enumerate(matrix) for c, years in enumerate(row) if years > 0}
        longest = {}
        for r, c in sorted(age, key=age.get, reverse=True):
            around = ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
            longest[r, c] = 1 + max((longest[to] for to in around if age.get(to, 0) > age[r, c]), default=0)
        return max(longest.values(), default=0)
