# The virus also spreads diagonally.
# hint en: The virus passes only up, down, left and right, never diagonally. Paving that touches at the corners is enough to stop it.
# hint ko: 바이러스는 상하좌우로만 옮고 대각선으로는 옮지 않습니다. 포장된 바닥이 대각선으로만 이어져 있어도 바이러스는 막힙니다.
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
        for nr, nc in [(r + dr, c + dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]:
            if 0 <= nr < rows and 0 <= nc < cols and trial[nr][nc] == 0:
                trial[nr][nc] = 2
                todo.append((nr, nc))
    return sum(row.count(0) for row in trial)


print(max(saved(paved) for paved in combinations(healthy, 3)))
