# Reads the row of a wet tile first.
# hint en: A wet tile is given as its column and then its row.
# hint ko: 젖은 타일은 열, 행 순서로 주어집니다.
def solution(m, n, puddles):
    trails = [[0] * (m + 1) for _ in range(n + 1)]
    trails[0][1] = 1
    for r in range(1, n + 1):
        for c in range(1, m + 1):
            if [r, c] not in puddles:
                trails[r][c] = (trails[r - 1][c] + trails[r][c - 1]) % 1000000007
    return trails[n][m]
