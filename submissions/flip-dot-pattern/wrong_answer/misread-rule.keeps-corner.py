# Never flips the top left disc of the square.
# hint en: The top left disc of the square may be flipped too. Try both patterns for each square.
# hint ko: 영역의 왼쪽 위 원판도 뒤집을 수 있습니다. 영역마다 두 가지 무늬를 모두 확인하세요.
n, m = map(int, input().split())
sign = [input() for _ in range(n)]
PATTERNS = {"B": ["BWBWBWBW", "WBWBWBWB"] * 4, "W": ["WBWBWBWB", "BWBWBWBW"] * 4}
best = 64
for top in range(n - 7):
    for left in range(m - 7):
        square = "".join(row[left:left + 8] for row in sign[top:top + 8])
        for corner in square[0]:
            best = min(best, sum(a != b for a, b in zip(square, "".join(PATTERNS[corner]))))
print(best)
