# Enters each cell only once in the whole search.
# hint en: Two walks to the same stall may have tasted different dishes. A stall that one walk has used must stay open to the others.
# hint ko: 같은 가게에 도착해도 경로에 따라 맛본 음식이 다릅니다. 한 경로가 지난 가게도 다른 경로에서는 지날 수 있어야 합니다.
def longest(r, c):
    tasted.add(market[r][c])
    seen.add((r, c))
    best = 0
    for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= nr < rows and 0 <= nc < cols and market[nr][nc] not in tasted and (nr, nc) not in seen:
            best = max(best, longest(nr, nc))
    tasted.remove(market[r][c])
    return best + 1


rows, cols = map(int, input().split())
market = [input() for _ in range(rows)]
tasted, seen = set(), set()
print(longest(0, 0))
