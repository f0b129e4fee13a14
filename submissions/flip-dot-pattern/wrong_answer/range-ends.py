# Leaves out the squares that touch the last row or column, unless there are no others.
# hint en: The square may touch the last row and the last column. Counted from 0, its top row goes up to N - 8, inclusive.
# hint ko: 영역은 마지막 행과 마지막 열에 닿아도 됩니다. 0부터 세면 영역의 첫 행은 N - 8까지 가능합니다.
n, m = map(int, input().split())
sign = [input() for _ in range(n)]
PATTERNS = {"B": ["BWBWBWBW", "WBWBWBWB"] * 4, "W": ["WBWBWBWB", "BWBWBWBW"] * 4}
best = 64
for top in range(max(1, n - 8)):
    for left in range(max(1, m - 8)):
        square = "".join(row[left:left + 8] for row in sign[top:top + 8])
        for corner in "BW":
            best = min(best, sum(a != b for a, b in zip(square, "".join(PATTERNS[corner]))))
print(best)
