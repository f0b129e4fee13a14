# Prints 0 whenever nothing ripens, even if that is because no persimmon is ripe.
# hint en: If there are unripe persimmons but no ripe one, they never ripen and the answer is -1. Print 0 only when none is unripe to begin with.
# hint ko: 익은 감 없이 익지 않은 감만 있으면 끝내 익지 않으므로 답은 -1입니다. 처음부터 익지 않은 감이 없을 때만 0을 출력하세요.
from collections import deque

cols, rows = map(int, input().split())
tray = [list(map(int, input().split())) for _ in range(rows)]
todo = deque((r, c) for r in range(rows) for c in range(cols) if tray[r][c] == 1)
if not todo:
    print(0)
    exit()
days = 0
while todo:
    r, c = todo.popleft()
    days = max(days, tray[r][c] - 1)
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < rows and 0 <= nc < cols and tray[nr][nc] == 0:
            tray[nr][nc] = tray[r][c] + 1
            todo.append((nr, nc))
print(-1 if any(0 in row for row in tray) else days)
