# The virus never spreads upwards.
# hint en: The virus spreads in all four directions, upwards too. Check your table of moves.
# hint ko: 바이러스는 위쪽을 포함해 상하좌우로 퍼집니다. 이동 방향 배열을 확인하세요.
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
        for nr, nc in ((r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and trial[nr][nc] == 0:
                trial[nr][nc] = 2
                todo.append((nr, nc))
    return sum(row.count(0) for row in trial)


print(max(saved(paved) for paved in combinations(healthy, 3)))
