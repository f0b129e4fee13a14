# Recurses once for each cell, with the default recursion limit.
def fill_hole(row, col):
    photo[row][col] = "#"
    for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
        if 0 <= r < n and 0 <= c < m and photo[r][c] == ".":
            fill_hole(r, c)


n, m = map(int, input().split())
photo = [list(input()) for _ in range(n)]
holes = 0
for row in range(n):
    for col in range(m):
        if photo[row][col] == ".":
            holes += 1
            fill_hole(row, col)
print(holes)
