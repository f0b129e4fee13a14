# Spreads only the last cell of lava.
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
lava = search(find("*")[-1:], lambda cell, minute: crater[cell] in ".S")
walker = search(find("S"), lambda cell, minute: crater[cell] != "*" and minute < lava.get(cell, inf))
print(walker.get(find("D")[0], "KAKTUS"))
