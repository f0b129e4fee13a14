# Enters a cell in the minute in which the lava covers it.
# hint en: The lava spreads first. The geologist cannot enter a cell that is covered in the same minute.
# hint ko: 용암이 먼저 퍼집니다. 같은 시각에 용암에 덮이는 칸에는 들어갈 수 없습니다.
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
lava = search(find("*"), lambda cell, minute: crater[cell] != "D")
walker = search(find("S"), lambda cell, minute: minute <= lava.get(cell, inf))
print(walker.get(find("D")[0], "KAKTUS"))
