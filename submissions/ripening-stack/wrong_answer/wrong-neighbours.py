# Spreads to all 26 places around a cheese.
# hint en: A place has only six neighbours: four on its own shelf, and those straight above and below. The mould never spreads diagonally.
# hint ko: 이웃한 자리는 같은 층의 앞뒤 좌우와 바로 위, 바로 아래의 여섯 곳뿐입니다. 곰팡이는 대각선으로 옮지 않습니다.
from collections import deque

MOVES = [(dh, dr, dc) for dh in (-1, 0, 1) for dr in (-1, 0, 1) for dc in (-1, 0, 1)]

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
print(-1 if any(0 in row for shelf in rack for row in shelf) else days)
