# Keeps every pair of a cell and a set of dishes that a walk of each length can end with.
rows, cols = map(int, input().split())
market = {(r, c): dish for r in range(rows) for c, dish in enumerate(input())}
ends = {((0, 0), frozenset(market[0, 0]))}
length = 0
while ends:
    length += 1
    ends = {(to, tasted | {market[to]}) for (r, c), tasted in ends
            for to in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if to in market and market[to] not in tasted}
print(length)
