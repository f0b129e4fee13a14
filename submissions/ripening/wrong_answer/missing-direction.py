# Never spreads upwards.
# hint en: Ripeness spreads in all four directions, upwards and to the left too. Check that your table of moves has each exactly once.
# hint ko: 익은 감은 위쪽과 왼쪽을 포함해 상하좌우의 감을 모두 익힙니다. 이동 방향 배열에 네 방향이 한 번씩 들어 있는지 확인하세요.
from collections import deque

cols, rows = map(int, input().split())
tray = [list(map(int, input().split())) for _ in range(rows)]
todo = deque((r, c) for r in range(rows) for c in range(cols) if tray[r][c] == 1)
days = 0
while todo:
    r, c = todo.popleft()
    days = max(days, tray[r][c] - 1)
    for nr, nc in ((r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < rows and 0 <= nc < cols and tray[nr][nc] == 0:
            tray[nr][nc] = tray[r][c] + 1
            todo.append((nr, nc))
print(-1 if any(0 in row for row in tray) else days)
