# Of the nearest stones, chooses the lowest.
# hint en: Of several nearest stones, an arm chooses the leftmost, whatever its row.
# hint ko: 가장 가까운 돌이 여럿이면 행과 상관없이 가장 왼쪽에 있는 돌을 고릅니다.
from itertools import combinations

n, m, reach = map(int, input().split())
start = {(r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "1"}
offsets = sorted(((up, side) for up in range(1, reach + 1) for side in range(up - reach, reach - up + 1)),
                 key=lambda offset: (offset[0] + abs(offset[1]), offset))


def picked(arms):
    stones, total = set(start), 0
    for row in range(n, 0, -1):
        chosen = []
        for arm in arms:
            for up, side in offsets:
                if (row - up, arm + side) in stones:
                    chosen.append((row - up, arm + side))
                    break
        stones -= set(chosen)
        total += len(set(chosen))
    return total


print(max(map(picked, combinations(range(m), 3))))
