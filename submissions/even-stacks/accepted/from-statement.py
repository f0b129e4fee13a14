import sys
from collections import Counter

read = sys.stdin.readline
n, m, stock = map(int, read().split())
stacks = Counter()
for _ in range(n):
    stacks.update(map(int, read().split()))

best_time, best_height = None, 0
for target in range(257):
    removed = sum((h - target) * count for h, count in stacks.items() if h > target)
    added = sum((target - h) * count for h, count in stacks.items() if h < target)
    if added > stock + removed:
        continue
    time = 2 * removed + added
    if best_time is None or time <= best_time:
        best_time, best_height = time, target
print(best_time, best_height)
