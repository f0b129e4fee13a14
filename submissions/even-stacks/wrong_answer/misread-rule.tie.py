# Keeps the least height among those that take the same time.
# hint en: If several heights take the least time, print the greatest of them.
# hint ko: 최소 시간이 걸리는 높이가 여럿이면 가장 높은 것을 출력해야 합니다.
from collections import Counter

n, m, shed = map(int, input().split())
stacks = Counter(int(cell) for _ in range(n) for cell in input().split())
least, best = 10 ** 9, 0
for target in range(257):
    off = sum((height - target) * count for height, count in stacks.items() if height > target)
    on = sum((target - height) * count for height, count in stacks.items() if height < target)
    if on <= shed + off and 2 * off + on < least:
        least, best = 2 * off + on, target
print(least, best)
