# Never spreads to the shelf below.
# hint en: The mould spreads to the shelf below as well as the one above. Check that you try all six neighbours.
# hint ko: 곰팡이는 위층뿐 아니라 아래층으로도 옮습니다. 이웃한 여섯 자리를 모두 살피는지 확인하세요.
from collections import deque

MOVES = ((1, 0, 0), (0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1))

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
