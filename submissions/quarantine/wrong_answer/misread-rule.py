# Paves at most three beds, not exactly three.
# hint en: Exactly three healthy beds are paved, even if fewer would stop the virus. None of the three counts as healthy.
# hint ko: 더 적게 포장해도 바이러스를 막을 수 있더라도 건강한 화단을 정확히 세 곳 포장해야 합니다. 포장한 세 곳은 답에 세지 않습니다.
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


print(max(saved(paved) for count in range(4) for paved in combinations(healthy, count)))
