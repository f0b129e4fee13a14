# Remembers where the red buoy has been, but not the blue one.
# hint en: The red buoy may need to return to a cell with the blue one somewhere else. Mark the positions of both buoys together as visited.
# hint ko: 빨간 부표가 같은 칸에 있어도 파란 부표의 위치가 다르면 다른 상태입니다. 두 부표의 위치를 함께 묶어 방문 표시를 하세요.
from collections import deque


def roll(at, way):
    while deck[at] != "O" and deck[at + way] != "#":
        at += way
    return at


def fewest_tilts():
    red, blue = deck.index("R"), deck.index("B")
    seen = {red}
    todo = deque([(red, blue, 0)])
    while todo:
        red, blue, tilts = todo.popleft()
        if tilts >= 10:
            continue
        for way in (-cols, cols, -1, 1):
            new_red, new_blue = roll(red, way), roll(blue, way)
            if deck[new_blue] == "O":
                continue
            if deck[new_red] == "O":
                return tilts + 1
            if new_red == new_blue:
                if abs(new_red - red) > abs(new_blue - blue):
                    new_red -= way
                else:
                    new_blue -= way
            if new_red not in seen:
                seen.add(new_red)
                todo.append((new_red, new_blue, tilts + 1))
    return -1


rows, cols = map(int, input().split())
deck = "".join(input() for _ in range(rows))
print(fewest_tilts())
