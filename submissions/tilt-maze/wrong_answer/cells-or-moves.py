# Counts the positions, the first included, and not the tilts between them.
# hint en: Count the tilts, not the positions: the start is 0 tilts. If the first tilt succeeds, the answer is 1.
# hint ko: 부표가 놓인 상태의 수가 아니라 기울인 횟수를 세며, 처음 상태는 0번입니다. 한 번 기울여 성공하면 답은 1입니다.
from collections import deque


def roll(at, way):
    while deck[at] != "O" and deck[at + way] != "#":
        at += way
    return at


def fewest_tilts():
    red, blue = deck.index("R"), deck.index("B")
    seen = {(red, blue)}
    todo = deque([(red, blue, 1)])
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
    return -1


rows, cols = map(int, input().split())
deck = "".join(input() for _ in range(rows))
print(fewest_tilts())
