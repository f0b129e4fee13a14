# Prints the largest number on the tray, which counts the start as a day.
# hint en: Persimmons that are ripe from the start are ripe on day 0, not day 1. Check that your answer is 0 when none is unripe.
# hint ko: 처음부터 익어 있는 감은 1일째가 아니라 0일째에 익은 것입니다. 모든 감이 익어 있을 때 0이 나오는지 확인하세요.
from collections import deque

cols, rows = map(int, input().split())
tray = [list(map(int, input().split())) for _ in range(rows)]
todo = deque((r, c) for r in range(rows) for c in range(cols) if tray[r][c] == 1)
days = 0
while todo:
    r, c = todo.popleft()
    days = max(days, tray[r][c])
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < rows and 0 <= nc < cols and tray[nr][nc] == 0:
            tray[nr][nc] = tray[r][c] + 1
            todo.append((nr, nc))
print(-1 if any(0 in row for row in tray) else days)
