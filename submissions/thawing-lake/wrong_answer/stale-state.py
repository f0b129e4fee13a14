# Keeps the visited cells from one search to the next.
# hint en: If you search again from the landing stage for each day that you try, clear the visited marks first. Old marks block water that the ferry can sail.
# hint ko: 날짜를 바꿔 가며 선착장에서 다시 탐색한다면 그때마다 방문 표시를 지우세요. 남아 있는 표시가 나룻배가 지날 수 있는 물을 막습니다.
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
seen = {start}
low, high = 0, rows + cols
while low < high:
    day = (low + high) // 2
    if can_sail(day):
        high = day
    else:
        low = day + 1
print(low)
