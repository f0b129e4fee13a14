# Ends each range at the square's side, not at its start plus its side.
# hint en: A square that starts in row r covers the rows from r to r + side - 1. The same holds for its columns.
# hint ko: r행에서 시작하는 정사각형은 r행부터 r + (한 변의 길이) - 1행까지입니다. 열도 마찬가지입니다.
def divide(row, col, side):
    if all(chart[r][c] == chart[row][col] for r in range(row, side) for c in range(col, side)):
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
