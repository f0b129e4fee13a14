# Takes a rack in which nothing ripens for an impossible one, even if all is ripe already.
# hint en: If no cheese is unripe to begin with, the answer is 0. Print -1 only when an unripe cheese is left at the end.
# hint ko: 처음부터 모든 치즈가 숙성되어 있으면 답은 0입니다. 끝까지 숙성되지 않은 치즈가 남을 때만 -1을 출력하세요.
from collections import deque

MOVES = ((-1, 0, 0), (1, 0, 0), (0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1))

cols, rows, shelves = map(int, input().split())
rack = [[list(map(int, input().split())) for _ in range(rows)] for _ in range(shelves)]
ripe = [(h, r, c) for h in range(shelves) for r in range(rows) for c in range(cols) if rack[h][r][c] == 1]
todo = deque(ripe)
days = 0
while todo:
    h, r, c = todo.popleft()
    days = max(days, rack[h][r][c] - 1)
    for dh, dr, dc in MOVES:
        nh, nr, nc = h + dh, r + dr, c + dc
        if 0 <= nh < shelves and 0 <= nr < rows and 0 <= nc < cols and rack[nh][nr][nc] == 0:
            rack[nh][nr][nc] = rack[h][r][c] + 1
            todo.append((nh, nr, nc))
print(-1 if days == 0 or any(0 in row for shelf in rack for row in shelf) else days)
