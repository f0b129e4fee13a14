# Takes 100 for infinity, but a route may need 197 walls.
# hint en: A route may have to drill 197 cells of wall, more than one side of the cellar. Make your infinity larger than that.
# hint ko: 뚫어야 하는 벽은 지하실의 한 변보다 많은 197칸까지 될 수 있습니다. 무한대 값을 그보다 크게 잡으세요.
from heapq import heappop, heappush


def fewest():
    best = [[100] * cols for _ in range(rows)]
    best[0][0] = 0
    todo = [(0, 0, 0)]
    while todo:
        drilled, r, c = heappop(todo)
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and drilled + wall[nr][nc] < best[nr][nc]:
                best[nr][nc] = drilled + wall[nr][nc]
                heappush(todo, (best[nr][nc], nr, nc))
    return best[rows - 1][cols - 1]


cols, rows = map(int, input().split())
wall = [list(map(int, input())) for _ in range(rows)]
print(fewest())
