keys = [input().split() for _ in range(5)]
codes = set()


def slide(r, c, code):
    code += keys[r][c]
    if len(code) == 6:
        codes.add(code)
        return
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < 5 and 0 <= nc < 5:
            slide(nr, nc, code)


for row in range(5):
    for col in range(5):
        slide(row, col, "")
print(len(codes))
