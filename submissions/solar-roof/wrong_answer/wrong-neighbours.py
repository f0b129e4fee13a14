# Looks only at the squares above and to the left.
# hint en: Those two squares do not cover the top left corner. Take the minimum with the diagonal neighbour too.
# hint ko: 위와 왼쪽의 정사각형만으로는 왼쪽 위 구석을 덮지 못합니다. 왼쪽 위 칸의 값도 최솟값에 넣으세요.
n, m = map(int, input().split())
side = [list(map(int, input())) for _ in range(n)]
for r in range(1, n):
    for c in range(1, m):
        if side[r][c]:
            side[r][c] += min(side[r - 1][c], side[r][c - 1])
print(max(map(max, side)) ** 2)
