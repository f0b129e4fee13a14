# Takes an empty slot for a persimmon that has not ripened.
# hint en: An empty slot holds no persimmon, so it does not have to ripen. Print -1 only when an unripe persimmon is left.
# hint ko: 빈 칸에는 감이 없으므로 익을 필요도 없습니다. 익지 않은 감이 남았을 때만 -1을 출력하세요.
from collections import deque

cols, rows = map(int, input().split())
tray = [list(map(int, input().split())) for _ in range(rows)]
todo = deque((r, c) for r in range(rows) for c in range(cols) if tray[r][c] == 1)
days = 0
while todo:
    r, c = todo.popleft()
    days = max(days, tray[r][c] - 1)
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < rows and 0 <= nc < cols and tray[nr][nc] == 0:
            tray[nr][nc] = tray[r][c] + 1
            todo.append((nr, nc))
print(-1 if any(min(row) < 1 for row in tray) else days)
