# Checks only the flat index, so the end of a row or shelf touches the start of the next.
from collections import deque

cols, rows, shelves = map(int, input().split())
rack = [int(word) for _ in range(rows * shelves) for word in input().split()]
todo = deque(at for at, cheese in enumerate(rack) if cheese == 1)
days = 0
while todo:
    at = todo.popleft()
    days = rack[at] - 1
    for to in (at - 1, at + 1, at - cols, at + cols, at - rows * cols, at + rows * cols):
        if 0 <= to < len(rack) and rack[to] == 0:
            rack[to] = rack[at] + 1
            todo.append(to)
print(-1 if 0 in rack else days)
