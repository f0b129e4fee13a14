# Does not check the bottom right corner.
# hint en: All four corners must have the same height.
# hint ko: 네 모퉁이의 높이가 모두 같아야 합니다.
n, m = map(int, input().split())
posts = [input() for _ in range(n)]
side = 1
for r in range(n):
    for c in range(m):
        for d in range(1, min(n - r, m - c)):
            if posts[r][c] == posts[r][c + d] == posts[r + d][c]:
                side = max(side, d + 1)
print(side * side)
