# Prints the land tiles first.
# hint en: Print the number of sea tiles (0) first, and then the number of land tiles (1).
# hint ko: 바다 타일(0)의 수를 먼저, 육지 타일(1)의 수를 나중에 출력하세요.
def divide(row, col, side):
    if all(chart[r][c] == chart[row][col] for r in range(row, row + side) for c in range(col, col + side)):
        tiles[chart[row][col]] += 1
        return
    half = side // 2
    for r in (row, row + half):
        for c in (col, col + half):
            divide(r, c, half)


n = int(input())
chart = [list(map(int, input().split())) for _ in range(n)]
tiles = [0, 0]
divide(0, 0, n)
print(tiles[1])
print(tiles[0])
