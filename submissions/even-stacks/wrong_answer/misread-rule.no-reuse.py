# Uses only the crates that start in the shed.
# hint en: A crate that is taken off any stack goes to the shed, and can be put on another stack.
# hint ko: 어느 칸에서 내린 상자든 창고로 들어가므로 다른 칸에 다시 올릴 수 있습니다.
from collections import Counter

n, m, shed = map(int, input().split())
stacks = Counter(int(cell) for _ in range(n) for cell in input().split())
least, best = 10 ** 9, 0
for target in range(257):
    off = sum((height - target) * count for height, count in stacks.items() if height > target)
    on = sum((target - height) * count for height, count in stacks.items() if height < target)
    if on <= shed and 2 * off + on <= least:
        least, best = 2 * off + on, target
print(least, best)
