# Touches five keys, and so slides only four times.
def slide(walk):
    if len(walk) == 5:
        codes.add("".join(keypad[r][c] for r, c in walk))
        return
    r, c = walk[-1]
    for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= nr < 5 and 0 <= nc < 5:
            slide(walk + [(nr, nc)])


keypad = [input().split() for _ in range(5)]
codes = set()
for row in range(5):
    for col in range(5):
        slide([(row, col)])
print(len(codes))
