# Copies the list of rows but not the rows, so each trial starts where the last one ended.
# hint en: Each choice of three beds must start from the original greenhouse. Copy every row: in Python, grid[:] still shares the rows.
# hint ko: 세 곳을 새로 고를 때마다 처음 상태의 온실에서 시작해야 합니다. 파이썬의 grid[:]는 행을 그대로 공유하므로 행까지 하나씩 복사하세요.
from itertools import combinations

rows, cols = map(int, input().split())
beds = [list(map(int, input().split())) for _ in range(rows)]
healthy = [(r, c) for r in range(rows) for c in range(cols) if beds[r][c] == 0]
infected = [(r, c) for r in range(rows) for c in range(cols) if beds[r][c] == 2]


def saved(paved):
    trial = beds[:]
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


print(max(saved(paved) for paved in combinations(healthy, 3)))
