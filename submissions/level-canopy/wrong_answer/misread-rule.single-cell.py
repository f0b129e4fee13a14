# Prints 0 when no larger square works.
# hint en: A canopy over a single cell is always possible, so the answer is at least 1.
# hint ko: 한 칸짜리 차양은 언제나 칠 수 있으므로 답은 1 이상입니다.
n, m = map(int, input().split())
posts = [input() for _ in range(n)]
side = 0
for r in range(n):
    for c in range(m):
        for d in range(1, min(n - r, m - c)):
            if posts[r][c] == posts[r][c + d] == posts[r + d][c] == posts[r + d][c + d]:
                side = max(side, d + 1)
print(side * side)
