# Allows an eleventh tilt.
# hint en: At most 10 tilts are allowed, so a deck that needs 11 gives -1. Check that you do not tilt again after the tenth.
# hint ko: 최대 10번만 기울일 수 있으므로 11번이 필요하면 답은 -1입니다. 10번 기울인 상태에서 또 기울이지 않는지 확인하세요.
from collections import deque


def roll(at, way):
    while deck[at] != "O" and deck[at + way] != "#":
        at += way
    return at


def fewest_tilts():
    red, blue = deck.index("R"), deck.index("B")
    seen = {(red, blue)}
    todo = deque([(red, blue, 0)])
    while todo:
        red, blue, tilts = todo.popleft()
        if tilts > 10:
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
            if (new_red, new_blue) not in seen:
                seen.add((new_red, new_blue))
                todo.append((new_red, new_blue, tilts + 1))
    return -1


rows, cols = map(int, input().split())
deck = "".join(input() for _ in range(rows))
print(fewest_tilts())
