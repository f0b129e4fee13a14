# Reads a slot before checking that it is on the tray.
from collections import deque

cols, rows = map(int, input().split())
tray = [list(map(int, input().split())) for _ in range(rows)]
todo = deque((r, c) for r in range(rows) for c in range(cols) if tray[r][c] == 1)
days = 0
while todo:
    r, c = todo.popleft()
    days = max(days, tray[r][c] - 1)
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if tray[nr][nc] == 0 and 0 <= nr < rows and 0 <= nc < cols:
            tray[nr][nc] = tray[r][c] + 1
            todo.append((nr, nc))
print(-1 if any(0 in row for row in tray) else days)
