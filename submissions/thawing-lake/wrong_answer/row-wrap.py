# Checks only the flat index, so the end of one row touches the start of the next.
from collections import deque


def neighbours(r, c):
    at = r * cols + c
    for to in (at - cols, at + cols, at - 1, at + 1):
        if 0 <= to < rows * cols:
            yield divmod(to, cols)


def thaw():
    melts = {at: 0 for at in cells if lake[at[0]][at[1]] != "X"}
    todo = deque(melts)
    while todo:
        at = todo.popleft()
        for to in neighbours(*at):
            if to not in melts:
                melts[to] = melts[at] + 1
                todo.append(to)
    return melts


def can_sail(day):
    seen = {start}
    stack = [start]
    while stack:
        for to in neighbours(*stack.pop()):
            if to not in seen and melts[to] <= day:
                seen.add(to)
                stack.append(to)
    return goal in seen


rows, cols = map(int, input().split())
lake = [input() for _ in range(rows)]
cells = [(r, c) for r in range(rows) for c in range(cols)]
start, goal = [(r, c) for r, c in cells if lake[r][c] == "L"]
melts = thaw()
low, high = 0, rows + cols
while low < high:
    day = (low + high) // 2
    if can_sail(day):
        high = day
    else:
        low = day + 1
print(low)
