# Refuses a great step up, but not a great step down.
# hint en: A step of 2 or more is impossible in both directions.
# hint ko: 높이 차가 2 이상이면 올라갈 때도 내려갈 때도 불가능합니다.
def possible(heights):
    used = set()
    for i in range(1, n):
        rise = heights[i] - heights[i - 1]
        if rise > 1:
            return False
        if rise != 0:
            low = min(heights[i], heights[i - 1])
            for cell in range(i - length, i) if rise > 0 else range(i, i + length):
                if not 0 <= cell < n or heights[cell] != low or cell in used:
                    return False
                used.add(cell)
    return True


n, length = map(int, input().split())
plain = [list(map(int, input().split())) for _ in range(n)]
print(sum(map(possible, [*plain, *zip(*plain)])))
