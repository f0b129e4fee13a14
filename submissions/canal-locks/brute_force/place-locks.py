# Places each lock cell by cell.
def possible(heights):
    used = set()
    for i in range(1, n):
        rise = heights[i] - heights[i - 1]
        if abs(rise) > 1:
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
