# Fails a child who arrives after exactly T seconds.
# hint en: A child who arrives after exactly T seconds still catches the bus.
# hint ko: 정확히 T초 만에 도착해도 버스를 탈 수 있습니다.
def fastest(n, m, yard):
    order = [(0, 0, False, 0)]
    seen = {(0, 0, False)}
    for row, col, boots, seconds in order:
        if (row, col) == (n - 1, m - 1):
            return seconds
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < n and 0 <= c < m and (boots or yard[r][c] != "1") and (r, c, boots) not in seen:
                seen.add((r, c, boots))
                order.append((r, c, boots or yard[r][c] == "2", seconds + 1))
    return 10**9


n, m, limit = map(int, input().split())
seconds = fastest(n, m, [input().split() for _ in range(n)])
print(seconds if seconds < limit else "Fail")
