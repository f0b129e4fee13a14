# Counts the ways to reach each pair of a last pane and a set of used panes, one bulb at a time.
from collections import Counter

rows, cols, k = map(int, input().split())
bit = {(r, c): 1 << r * cols + c for r in range(rows) for c, pane in enumerate(input()) if pane == "."}
ways = {((0, cols - 1), bit[0, cols - 1]): 1}
for _ in range(k - 1):
    longer = Counter()
    for ((r, c), used), count in ways.items():
        for to in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if bit.get(to, 0) & ~used:
                longer[to, used | bit[to]] += count
    ways = longer
print(sum(count for (last, _), count in ways.items() if last == (rows - 1, 0)))
