# Leaves out the squares that touch the last row or column.
# hint en: The square may touch the last row and the last column.
# hint ko: 정사각형은 마지막 행과 마지막 열에 닿아도 됩니다.
n, m = map(int, input().split())
posts = [input() for _ in range(n)]
side = 1
for r in range(n):
    for c in range(m):
        for d in range(1, min(n - r, m - c) - 1):
            if posts[r][c] == posts[r][c + d] == posts[r + d][c] == posts[r + d][c + d]:
                side = max(side, d + 1)
print(side * side)
