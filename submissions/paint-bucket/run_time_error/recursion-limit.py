# Recurses once for each pixel, within Python's default of 1,000 frames.
def paint(r, c):
    if 0 <= r < rows and 0 <= c < cols and picture[r][c] == colour:
        picture[r][c] = "z"
        paint(r - 1, c)
        paint(r + 1, c)
        paint(r, c - 1)
        paint(r, c + 1)


rows, cols, sr, sc = map(int, input().split())
picture = [list(input()) for _ in range(rows)]
colour = picture[sr][sc]
paint(sr, sc)
for row in picture:
    print("".join(row))
