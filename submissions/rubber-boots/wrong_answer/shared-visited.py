# Visits each cell once, with or without the boots.
# hint en: In the boots, the child may need to enter cells that were already visited without them. Keep a visited array for each of the two states.
# hint ko: 장화를 신은 뒤에는 신기 전에 방문한 칸을 다시 지나야 할 수 있습니다. 방문 배열을 두 상태에 따로 두세요.
def fastest(n, m, yard):
    order = [(0, 0, False, 0)]
    seen = {(0, 0)}
    for row, col, boots, seconds in order:
        if (row, col) == (n - 1, m - 1):
            return seconds
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < n and 0 <= c < m and (boots or yard[r][c] != "1") and (r, c) not in seen:
                seen.add((r, c))
                order.append((r, c, boots or yard[r][c] == "2", seconds + 1))
    return 10**9


n, m, limit = map(int, input().split())
seconds = fastest(n, m, [input().split() for _ in range(n)])
print(seconds if seconds <= limit else "Fail")
