# Counts the cheeses in the longest chain, which is one more than the days.
# hint en: Cheeses that are ripe from the start are ripe on day 0, not day 1. Check that your answer is 0 when no cheese is unripe.
# hint ko: 처음부터 숙성된 치즈는 1일째가 아니라 0일째에 숙성된 것입니다. 모든 치즈가 숙성되어 있을 때 0이 나오는지 확인하세요.
from collections import deque

MOVES = ((-1, 0, 0), (1, 0, 0), (0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1))

cols, rows, shelves = map(int, input().split())
rack = [[list(map(int, input().split())) for _ in range(rows)] for _ in range(shelves)]
ripe = [(h, r, c) for h in range(shelves) for r in range(rows) for c in range(cols) if rack[h][r][c] == 1]
todo = deque(ripe)
days = 0
while todo:
    h, r, c = todo.popleft()
    days = max(days, rack[h][r][c])
    for dh, dr, dc in MOVES:
        nh, nr, nc = h + dh, r + dr, c + dc
        if 0 <= nh < shelves and 0 <= nr < rows and 0 <= nc < cols and rack[nh][nr][nc] == 0:
            rack[nh][nr][nc] = rack[h][r][c] + 1
            todo.append((nh, nr, nc))
print(-1 if any(0 in row for shelf in rack for row in shelf) else days)
