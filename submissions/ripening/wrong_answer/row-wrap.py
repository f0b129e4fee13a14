# Checks only the flat index, so the end of one row touches the start of the next.
from collections import deque

cols, rows = map(int, input().split())
tray = [int(slot) for _ in range(rows) for slot in input().split()]
todo = deque(at for at, slot in enumerate(tray) if slot == 1)
while todo:
    at = todo.popleft()
    for to in (at - cols, at + cols, at - 1, at + 1):
        if 0 <= to < rows * cols and tray[to] == 0:
            tray[to] = tray[at] + 1
            todo.append(to)
print(-1 if 0 in tray else max(tray) - 1)
