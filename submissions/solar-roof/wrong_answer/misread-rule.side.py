# Prints the side of the square.
# hint en: The answer is the area of the panel, not the length of its side.
# hint ko: 답은 패널의 한 변의 길이가 아니라 넓이입니다.
n, m = map(int, input().split())
side = [list(map(int, input())) for _ in range(n)]
for r in range(1, n):
    for c in range(1, m):
        if side[r][c]:
            side[r][c] += min(side[r - 1][c], side[r][c - 1], side[r - 1][c - 1])
print(max(map(max, side)))
