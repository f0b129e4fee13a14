# Answers with the route through the boots as soon as it finds them.
# hint en: The dry route may be faster even if the boots are nearer than the bus stop. Compare both routes.
# hint ko: 장화가 정류장보다 가까이 있어도 장화 없이 가는 길이 더 빠를 수 있습니다. 두 방법을 모두 구해 비교하세요.
def fastest(n, m, yard):
    order = [(0, 0, False, 0)]
    seen = {(0, 0, False)}
    for row, col, boots, seconds in order:
        if boots or (row, col) == (n - 1, m - 1):
            return seconds + (n - 1 - row) + (m - 1 - col)
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < n and 0 <= c < m and (boots or yard[r][c] != "1") and (r, c, boots) not in seen:
                seen.add((r, c, boots))
                order.append((r, c, boots or yard[r][c] == "2", seconds + 1))
    return 10**9


n, m, limit = map(int, input().split())
seconds = fastest(n, m, [input().split() for _ in range(n)])
print(seconds if seconds <= limit else "Fail")
