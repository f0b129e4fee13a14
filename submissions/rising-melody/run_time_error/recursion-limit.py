# Raises the recursion limit, but not enough.
# hint en: One melody can use all 250,000 keys. Set the recursion limit above that, or compute the keys in order of pitch.
# hint ko: 선율 하나가 건반 250,000개를 모두 지날 수 있습니다. 재귀 깊이 제한을 그보다 크게 잡거나 음높이 순으로 계산하세요.
import sys

sys.setrecursionlimit(10000)
n = int(input())
pitch = [list(map(int, input().split())) for _ in range(n)]
known = [[0] * n for _ in range(n)]


def length(row, col):
    if known[row][col] == 0:
        known[row][col] = 1
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < n and 0 <= c < n and pitch[r][c] > pitch[row][col]:
                known[row][col] = max(known[row][col], length(r, c) + 1)
    return known[row][col]


print(max(length(r, c) for r in range(n) for c in range(n)))
