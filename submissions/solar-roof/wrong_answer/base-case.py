# Leaves the first row and column out of the maximum.
# hint en: One sunny cell is a square too, even if it is in the first row or column.
# hint ko: 첫 행이나 첫 열에 있더라도 볕이 드는 칸 하나는 정사각형입니다.
n, m = map(int, input().split())
side = [list(map(int, input())) for _ in range(n)]
best = 0
for r in range(1, n):
    for c in range(1, m):
        if side[r][c]:
            side[r][c] += min(side[r - 1][c], side[r][c - 1], side[r - 1][c - 1])
            best = max(best, side[r][c])
print(best * best)
