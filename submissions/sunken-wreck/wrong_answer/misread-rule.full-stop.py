# Leaves out the full stop.
# hint en: The line must end in "minute(s).", with the full stop.
# hint ko: "minute(s)." 끝의 마침표까지 출력해야 합니다.
from collections import deque

MOVES = [(-1, 0, 0), (1, 0, 0), (0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1)]


def read_wreck(decks, rows):
    wreck = {}
    for d in range(decks):
        wreck |= {(d, r, c): cell for r in range(rows) for c, cell in enumerate(input()) if cell != "#"}
        input()
    return wreck


def escape(wreck):
    todo = deque()
    todo.extend((*at, 0) for at in wreck if wreck[at] == "S")
    while todo:
        d, r, c, minutes = todo.popleft()
        for dd, dr, dc in MOVES:
            cell = wreck.pop((d + dd, r + dr, c + dc), None)
            if cell == "E":
                return f"Escaped in {minutes + 1} minute(s)"
            if cell:
                todo.append((d + dd, r + dr, c + dc, minutes + 1))
    return "Trapped!"


while (line := input()) != "0 0 0":
    decks, rows, _ = map(int, line.split())
    print(escape(read_wreck(decks, rows)))
