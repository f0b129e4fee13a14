# Returns the whole count.
def solution(m, n, puddles):
    trails = [[0] * (m + 1) for _ in range(n + 1)]
    trails[0][1] = 1
    for r in range(1, n + 1):
        for c in range(1, m + 1):
            if [c, r] not in puddles:
                trails[r][c] = trails[r - 1][c] + trails[r][c - 1]
    return trails[n][m]
