# Paves two beds, not three.
# hint en: The gardener paves exactly three different beds, not two. Check how many are paved when you let the virus spread.
# hint ko: 정원사는 두 곳이 아니라 서로 다른 화단 세 곳을 포장합니다. 바이러스를 퍼뜨릴 때 몇 곳이 포장되어 있는지 확인하세요.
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


print(max(saved(paved) for paved in combinations(healthy, 2)))
