# Switches off the least useful socket, until M are left.
# hint en: The socket that is least useful now may be needed once others are off. Try every set of M sockets.
# hint ko: 지금은 가장 쓸모없는 콘센트도 다른 것을 끄고 나면 필요할 수 있습니다. 콘센트 M개의 조합을 모두 확인하세요.
from itertools import combinations


def total(chosen):
    return sum(min(abs(r - sr) + abs(c - sc) for sr, sc in chosen) for r, c in booths)


n, m = map(int, input().split())
hall = [input().split() for _ in range(n)]
booths = [(r, c) for r in range(n) for c in range(n) if hall[r][c] == "1"]
sockets = [(r, c) for r in range(n) for c in range(n) if hall[r][c] == "2"]
while len(sockets) > m:
    sockets = min(combinations(sockets, len(sockets) - 1), key=total)
print(total(sockets))
