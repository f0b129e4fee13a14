# Does not try the height 256.
# hint en: The height may be anything from 0 to 256, with both ends included.
# hint ko: 높이는 0부터 256까지이며 양 끝을 포함합니다.
from collections import Counter

n, m, shed = map(int, input().split())
stacks = Counter(int(cell) for _ in range(n) for cell in input().split())
least, best = 10 ** 9, 0
for target in range(256):
    off = sum((height - target) * count for height, count in stacks.items() if height > target)
    on = sum((target - height) * count for height, count in stacks.items() if height < target)
    if on <= shed + off and 2 * off + on <= least:
        least, best = 2 * off + on, target
print(least, best)
