# Never tries the lake as it is before any ice melts.
# hint en: The ferry may be able to cross before any ice melts, and then the answer is 0. Check the lake as it is given first.
# hint ko: 얼음이 녹기 전부터 건널 수 있으면 답은 0입니다. 처음 주어진 호수에서 건널 수 있는지부터 확인하세요.
from collections import deque


def neighbours(r, c):
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < rows and 0 <= nc < cols:
            yield nr, nc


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
low, high = 1, rows + cols
while low < high:
    day = (low + high) // 2
    if can_sail(day):
        high = day
    else:
        low = day + 1
print(low)
