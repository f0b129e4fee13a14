# Counts all equal flowers of a row or column.
# hint en: The pots of a line must be consecutive. Start the count again whenever the flower changes.
# hint ko: 줄의 화분은 연속으로 놓여 있어야 합니다. 꽃이 바뀌면 개수를 처음부터 다시 세세요.
from itertools import groupby


def longest(line):
    return max(len(list(group)) for _, group in groupby(sorted(line)))


n = int(input())
pots = [list(input()) for _ in range(n)]
best = max(map(longest, [*pots, *zip(*pots)]))
for r in range(n):
    for c in range(n):
        for row, col in ((r, c + 1), (r + 1, c)):
            if row < n and col < n and pots[r][c] != pots[row][col]:
                pots[r][c], pots[row][col] = pots[row][col], pots[r][c]
                changed = [pots[r], pots[row], [line[c] for line in pots], [line[col] for line in pots]]
                best = max(best, *map(longest, changed))
                pots[r][c], pots[row][col] = pots[row][col], pots[r][c]
print(best)
