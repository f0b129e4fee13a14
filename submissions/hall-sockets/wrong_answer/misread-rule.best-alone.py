# Keeps the M sockets that would each be best alone.
# hint en: Sockets that are good alone may all serve the same booths. Try every set of M sockets.
# hint ko: 하나만 켰을 때 좋은 콘센트끼리는 같은 부스에만 가까울 수 있습니다. 콘센트 M개의 조합을 모두 확인하세요.
def total(chosen):
    return sum(min(abs(r - sr) + abs(c - sc) for sr, sc in chosen) for r, c in booths)


n, m = map(int, input().split())
hall = [input().split() for _ in range(n)]
booths = [(r, c) for r in range(n) for c in range(n) if hall[r][c] == "1"]
sockets = [(r, c) for r in range(n) for c in range(n) if hall[r][c] == "2"]
print(total(sorted(sockets, key=lambda socket: total([socket]))[:m]))
