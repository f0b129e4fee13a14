# Lets two locks share a cell.
# hint en: No cell is part of two locks. A valley between two higher cells needs 2L cells.
# hint ko: 한 칸을 두 갑문이 함께 쓸 수 없습니다. 양쪽이 모두 높은 골짜기에는 2L칸이 필요합니다.
def possible(heights):
    used = set()
    for i in range(1, n):
        rise = heights[i] - heights[i - 1]
        if abs(rise) > 1:
            return False
        if rise != 0:
            low = min(heights[i], heights[i - 1])
            for cell in range(i - length, i) if rise > 0 else range(i, i + length):
                if not 0 <= cell < n or heights[cell] != low:
                    return False
                used.add(cell)
    return True


n, length = map(int, input().split())
plain = [list(map(int, input().split())) for _ in range(n)]
print(sum(map(possible, [*plain, *zip(*plain)])))
