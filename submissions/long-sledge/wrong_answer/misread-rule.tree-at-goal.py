# Counts an arrival before it looks for a tree there.
# hint en: The last cell may have a tree, and the answer is then 0.
# hint ko: 마지막 칸에도 나무가 있을 수 있고, 그때의 답은 0입니다.
from functools import cache

n = int(input())
snow = {(r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "0"}


@cache
def ways(r, c, facing):
    if r == c == n - 1:
        return 1
    if (r, c) not in snow:
        return 0
    total = 0
    if facing != "down":
        total += ways(r, c + 1, "right")
    if facing != "right":
        total += ways(r + 1, c, "down")
    if {(r, c + 1), (r + 1, c)} <= snow:
        total += ways(r + 1, c + 1, "diagonal")
    return total


print(ways(0, 1, "right"))
