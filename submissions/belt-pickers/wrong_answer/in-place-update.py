# Removes a stone as soon as one arm has chosen it.
# hint en: The arms choose at the same time, and may choose the same stone. Remove the stones only after all three have chosen.
# hint ko: 세 팔은 동시에 고르므로 같은 돌을 고를 수도 있습니다. 세 팔이 모두 고른 뒤에 돌을 지우세요.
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
                    stones.remove(chosen[-1])
                    break
        stones -= set(chosen)
        total += len(set(chosen))
    return total


print(max(map(picked, combinations(range(m), 3))))
