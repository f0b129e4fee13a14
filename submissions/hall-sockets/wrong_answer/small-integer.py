# Starts the least total at 1,000.
# hint en: There can be 100 booths, and a cable can have the length 98. Start the least total at 10,000 or more.
# hint ko: 부스는 100개까지 있고 전선 하나의 길이는 98까지 됩니다. 최솟값의 초깃값을 10,000 이상으로 잡으세요.
from itertools import combinations


def total(chosen):
    return sum(min(abs(r - sr) + abs(c - sc) for sr, sc in chosen) for r, c in booths)


n, m = map(int, input().split())
hall = [input().split() for _ in range(n)]
booths = [(r, c) for r in range(n) for c in range(n) if hall[r][c] == "1"]
sockets = [(r, c) for r in range(n) for c in range(n) if hall[r][c] == "2"]
print(min(1000, *map(total, combinations(sockets, m))))
