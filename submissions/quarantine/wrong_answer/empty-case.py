# Expects that some bed can always be saved.
# hint en: It may be that no bed can be saved, and then the answer is 0. Check the value that your best count starts from.
# hint ko: 화단을 하나도 지키지 못할 수도 있고, 이때 답은 0입니다. 최댓값을 담는 변수의 초깃값을 확인하세요.
from itertools import combinations

rows, cols = map(int, input().split())
beds = [list(map(int, input().split())) for _ in range(rows)]
healthy = [(r, c) for r in range(rows) for c in range(cols) if beds[r][c] == 0]
infected = [(r, c) for r in range(rows) for c in range(cols) if beds[r][c] == 2]


def saved(paved):
    trial = [row[:] for row in beds]
    for r, c in paved:
        trial[r][c] = 1
    todo = infected[:]
    while todo:
        r, c = todo.pop()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and trial[nr][nc] == 0:
                trial[nr][nc] = 2
                todo.append((nr, nc))
    return sum(row.count(0) for row in trial)


best = -1
for paved in combinations(healthy, 3):
    count = saved(paved)
    if count:
        best = max(best, count)
print(best)
