# Paints every pixel of the clicked colour, connected or not.
rows, cols, sr, sc = map(int, input().split())
picture = [input() for _ in range(rows)]
for row in picture:
    print(row.replace(picture[sr][sc], "z"))
