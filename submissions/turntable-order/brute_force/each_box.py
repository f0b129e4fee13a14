# Follows each box alone through every order, and adds its weight to the row where it ends.
from itertools import permutations

n, m, k = map(int, input().split())
boxes = [(r + 1, c + 1, int(weight)) for r in range(n) for c, weight in enumerate(input().split())]
totals = []
for order in permutations([tuple(map(int, input().split())) for _ in range(k)]):
    weights = [0] * n
    for r, c, weight in boxes:
        for row, col, rings in order:
            down, right = r - row, c - col
            d = max(abs(down), abs(right))
            if d <= rings:
                r += (right == d and down < d) - (right == -d and down > -d)
                c += (down == -d and right < d) - (down == d and right > -d)
        weights[r - 1] += weight
    totals.append(min(weights))
print(min(totals))
