# Measures only the rows and columns that a swap changes.
# hint en: The longest line does not have to include a pot that was moved. Measure the lines that are already there too.
# hint ko: 가장 긴 줄은 옮긴 화분을 포함하지 않아도 됩니다. 처음부터 있던 줄도 확인하세요.
from itertools import groupby


def longest(line):
    return max(len(list(group)) for _, group in groupby(line))


n = int(input())
pots = [list(input()) for _ in range(n)]
best = 1
for r in range(n):
    for c in range(n):
        for row, col in ((r, c + 1), (r + 1, c)):
            if row < n and col < n and pots[r][c] != pots[row][col]:
                pots[r][c], pots[row][col] = pots[row][col], pots[r][c]
                changed = [pots[r], pots[row], [line[c] for line in pots], [line[col] for line in pots]]
                best = max(best, *map(longest, changed))
                pots[r][c], pots[row][col] = pots[row][col], pots[r][c]
print(best)
