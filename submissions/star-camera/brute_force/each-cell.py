# Adds each cell to every photo that includes it. A photo that is partly outside the chart is never better.
from collections import Counter
from itertools import product

for k in range(1, int(input()) + 1):
    n, m = map(int, input().split())
    photos = Counter()
    for r in range(n):
        for c, stars in enumerate(map(int, input().split())):
            for down, right in product(range(m), repeat=2):
                photos[r + down, c + right] += stars
    print(f"#{k} {max(photos.values())}")
