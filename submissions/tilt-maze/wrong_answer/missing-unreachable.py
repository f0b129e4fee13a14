# Prints the tilts that it has tried when there is no way to succeed.
# hint en: If the skipper cannot succeed in 10 tilts or fewer, print -1, not the tilts that you tried. That includes running out of new positions early.
# hint ko: 10번 이하로 성공할 수 없으면 기울여 본 횟수가 아니라 -1을 출력하세요. 10번이 되기 전에 새로운 상태가 바닥난 경우도 마찬가지입니다.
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
            if (new_red, new_blue) not in seen:
                seen.add((new_red, new_blue))
                todo.append((new_red, new_blue, tilts + 1))
    return tilts


rows, cols = map(int, input().split())
deck = "".join(input() for _ in range(rows))
print(fewest_tilts())
