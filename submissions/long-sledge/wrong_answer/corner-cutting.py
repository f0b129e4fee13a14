# Checks only the cell that a diagonal move enters.
# hint en: A diagonal move also needs the cell to the right of the front and the cell below it to have no tree.
# hint ko: 대각선으로 가려면 앞쪽 끝의 오른쪽 칸과 아래 칸에도 나무가 없어야 합니다.
from functools import cache

n = int(input())
snow = {(r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "0"}


@cache
def ways(r, c, facing):
    if (r, c) not in snow:
        return 0
    total = int(r == c == n - 1) + ways(r + 1, c + 1, "diagonal")
    if facing != "down":
        total += ways(r, c + 1, "right")
    if facing != "right":
        total += ways(r + 1, c, "down")
    return total


print(ways(0, 1, "right"))
