# Leaves a dish in the set when the search returns.
def longest(r, c):
    tasted.add(market[r][c])
    best = 0
    for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= nr < rows and 0 <= nc < cols and market[nr][nc] not in tasted:
            best = max(best, longest(nr, nc))
    return best + 1


rows, cols = map(int, input().split())
market = [input() for _ in range(rows)]
tasted = set()
print(longest(0, 0))
