# Tries only the pattern that starts with white.
# hint en: The top left disc of the finished square may be black or white. Try both patterns.
# hint ko: 완성된 영역의 왼쪽 위 원판은 검은색이어도 흰색이어도 됩니다. 두 가지 무늬를 모두 확인하세요.
n, m = map(int, input().split())
sign = [input() for _ in range(n)]
PATTERNS = {"B": ["BWBWBWBW", "WBWBWBWB"] * 4, "W": ["WBWBWBWB", "BWBWBWBW"] * 4}
best = 64
for top in range(n - 7):
    for left in range(m - 7):
        square = "".join(row[left:left + 8] for row in sign[top:top + 8])
        for corner in "W":
            best = min(best, sum(a != b for a, b in zip(square, "".join(PATTERNS[corner]))))
print(best)
