# Stops both loops one short, and so misses the swaps within the last row and column.
# hint en: Two pots of the last row, or of the last column, can be swapped too.
# hint ko: 마지막 행의 두 화분이나 마지막 열의 두 화분도 맞바꿀 수 있습니다.
from itertools import groupby


def longest(line):
    return max(len(list(group)) for _, group in groupby(line))


n = int(input())
pots = [list(input()) for _ in range(n)]
best = max(map(longest, [*pots, *zip(*pots)]))
for r in range(n - 1):
    for c in range(n - 1):
        for row, col in ((r, c + 1), (r + 1, c)):
            if row < n and col < n and pots[r][c] != pots[row][col]:
                pots[r][c], pots[row][col] = pots[row][col], pots[r][c]
                changed = [pots[r], pots[row], [line[c] for line in pots], [line[col] for line in pots]]
                best = max(best, *map(longest, changed))
                pots[r][c], pots[row][col] = pots[row][col], pots[r][c]
print(best)
