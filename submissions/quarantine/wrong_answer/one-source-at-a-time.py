# Spreads from the first infected bed only.
# hint en: There may be several infected beds, and the virus spreads from every one. Check that you do not start from just the first.
# hint ko: 감염된 화단은 여러 곳일 수 있고, 바이러스는 그 모두에서 퍼집니다. 처음 찾은 한 곳에서만 퍼뜨리지 않는지 확인하세요.
from itertools import combinations

rows, cols = map(int, input().split())
beds = [list(map(int, input().split())) for _ in range(rows)]
healthy = [(r, c) for r in range(rows) for c in range(cols) if beds[r][c] == 0]
infected = [(r, c) for r in range(rows) for c in range(cols) if beds[r][c] == 2]


def saved(paved):
    trial = [row[:] for row in beds]
    for r, c in paved:
        trial[r][c] = 1
    todo = infected[:1]
    while todo:
        r, c = todo.pop()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and trial[nr][nc] == 0:
                trial[nr][nc] = 2
                todo.append((nr, nc))
    return sum(row.count(0) for row in trial)


print(max(saved(paved) for paved in combinations(healthy, 3)))
