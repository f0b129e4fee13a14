# Never tilts upwards.
# hint en: The deck can be tilted four ways, towards the top too. Check that you try all four from every position.
# hint ko: 갑판은 위쪽을 포함해 상하좌우로 기울일 수 있습니다. 모든 상태에서 네 방향을 다 시도하는지 확인하세요.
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
        for way in (cols, -1, 1):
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
