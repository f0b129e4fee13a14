# Forgets that the landing stages are on water, which melts the ice beside them.
# hint en: The two cells with a landing stage are water too. Check that they melt the ice beside them from the first day.
# hint ko: 선착장이 있는 두 칸도 물입니다. 이 칸들도 첫날부터 옆의 얼음을 녹이는지 확인하세요.
from collections import deque


def neighbours(r, c):
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < rows and 0 <= nc < cols:
            yield nr, nc


def thaw():
    melts = {at: 0 for at in cells if lake[at[0]][at[1]] != "X"}
    todo = deque(at for at in melts if at not in (start, goal))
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
            if to not in seen and to in melts and melts[to] <= day:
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
