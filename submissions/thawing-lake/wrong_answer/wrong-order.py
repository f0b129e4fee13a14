# Melts the ice in place, so new water melts more ice on the same day.
# hint en: Water that appears today melts its neighbours only tomorrow. Find all the ice that melts on a day before you change any of it.
# hint ko: 오늘 생긴 물은 다음 날부터 옆의 얼음을 녹입니다. 그날 녹을 얼음을 모두 찾은 뒤에 한꺼번에 물로 바꾸세요.
def neighbours(r, c):
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < rows and 0 <= nc < cols:
            yield nr, nc


def thaw():
    melts = {at: 0 for at in cells if lake[at[0]][at[1]] != "X"}
    day = 0
    while len(melts) < len(cells):
        day += 1
        for at in cells:
            if at not in melts and any(to in melts for to in neighbours(*at)):
                melts[at] = day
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
