# Gives one trail to every dry tile of the first row and column.
# hint en: A wet tile in the first row or column cuts off the tiles after it, so they have 0 trails.
# hint ko: 첫 행이나 첫 열에 젖은 타일이 있으면 그 뒤의 타일에는 갈 수 없으므로 길의 수가 0입니다.
def solution(m, n, puddles):
    trails = [[0] * (m + 1) for _ in range(n + 1)]
    for r in range(1, n + 1):
        for c in range(1, m + 1):
            if [c, r] not in puddles:
                trails[r][c] = 1 if r == 1 or c == 1 else (trails[r - 1][c] + trails[r][c - 1]) % 1000000007
    return trails[n][m]
