# Lets the lava enter the tower.
# hint en: The lava never enters the tower, so it cannot pass through it either.
# hint ko: 용암은 대피탑으로 퍼지지 않습니다. 대피탑을 거쳐 반대쪽으로 퍼지지도 않습니다.
from math import inf


def search(order, may_enter):
    minutes = dict.fromkeys(order, 0)
    for row, col in order:
        for cell in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if cell in crater and cell not in minutes and may_enter(cell, minutes[row, col] + 1):
                minutes[cell] = minutes[row, col] + 1
                order.append(cell)
    return minutes


def find(kind):
    return [at for at in crater if crater[at] == kind]


n, m = map(int, input().split())
crater = {(r, c): cell for r in range(n) for c, cell in enumerate(input()) if cell != "X"}
lava = search(find("*"), lambda cell, minute: True)
walker = search(find("S"), lambda cell, minute: minute < lava.get(cell, inf))
print(walker.get(find("D")[0], "KAKTUS"))
