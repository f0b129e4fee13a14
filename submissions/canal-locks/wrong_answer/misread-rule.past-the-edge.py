# Lets a lock reach past the last cell.
# hint en: All L cells of a lock must be inside the plain. Check a step down near the end of the canal.
# hint ko: 갑문의 L칸은 모두 평야 안에 있어야 합니다. 운하의 끝 가까이에서 낮아지는 경우를 확인하세요.
def possible(heights):
    used = set()
    for i in range(1, n):
        rise = heights[i] - heights[i - 1]
        if abs(rise) > 1:
            return False
        if rise != 0:
            low = min(heights[i], heights[i - 1])
            for cell in range(i - length, i) if rise > 0 else range(i, min(n, i + length)):
                if not 0 <= cell < n or heights[cell] != low or cell in used:
                    return False
                used.add(cell)
    return True


n, length = map(int, input().split())
plain = [list(map(int, input().split())) for _ in range(n)]
print(sum(map(possible, [*plain, *zip(*plain)])))
