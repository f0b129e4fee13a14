# Counts a stone once for each arm that chooses it.
# hint en: A stone that several arms choose is picked only once.
# hint ko: 여러 팔이 같은 돌을 골라도 그 돌은 한 번만 셉니다.
from itertools import combinations

n, m, reach = map(int, input().split())
start = {(r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "1"}
offsets = sorted(((up, side) for up in range(1, reach + 1) for side in range(up - reach, reach - up + 1)),
                 key=lambda offset: (offset[0] + abs(offset[1]), offset[1]))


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
        total += len(chosen)
    return total


print(max(map(picked, combinations(range(m), 3))))
