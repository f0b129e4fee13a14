# A cell that the fire never reaches looks as if it burned at minute 0.
# hint en: Grass that the fire never reaches is always safe, and there may be no fire at all. Treat its burning time as infinite, not as 0 or -1.
# hint ko: 불이 끝내 닿지 않는 풀밭은 언제나 안전하고, 불이 아예 없을 수도 있습니다. 그런 칸에 불이 붙는 시각은 0이나 -1이 아니라 무한대로 두세요.
from collections import deque


def neighbours(r, c):
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < rows and 0 <= nc < cols and prairie[nr][nc] != "#":
            yield nr, nc


def find(symbol):
    return [(r, c) for r in range(rows) for c in range(cols) if prairie[r][c] == symbol]


def burn():
    fire = dict.fromkeys(find("F"), 0)
    todo = deque(fire)
    while todo:
        at = todo.popleft()
        for to in neighbours(*at):
            if to not in fire:
                fire[to] = fire[at] + 1
                todo.append(to)
    return fire


def escape(fire):
    minute = dict.fromkeys(find("J"), 0)
    hops = deque(minute)
    while hops:
        r, c = at = hops.popleft()
        if r in (0, rows - 1) or c in (0, cols - 1):
            return minute[at] + 1
        for to in neighbours(r, c):
            if to not in minute and minute[at] + 1 < fire.get(to, 0):
                minute[to] = minute[at] + 1
                hops.append(to)
    return "IMPOSSIBLE"


rows, cols = map(int, input().split())
prairie = [input() for _ in range(rows)]
print(escape(burn()))
