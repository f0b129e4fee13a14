# Always divides the whole chart once.
# hint en: If the whole chart is sea, or is land, it is one tile. Check a square before you divide it.
# hint ko: 해도 전체가 바다이거나 육지이면 타일은 하나입니다. 나누기 전에 먼저 확인하세요.
def divide(row, col, side):
    if side < n and all(chart[r][c] == chart[row][col] for r in range(row, row + side) for c in range(col, col + side)):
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
print(tiles[0])
print(tiles[1])
