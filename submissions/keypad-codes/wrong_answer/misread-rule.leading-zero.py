# Does not start on a key with 0.
# hint en: A code may start with 0, and still has six digits.
# hint ko: 비밀번호는 0으로 시작해도 되고, 그래도 여섯 자리입니다.
def slide(walk):
    if len(walk) == 6:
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
        if keypad[row][col] != "0":
            slide([(row, col)])
print(len(codes))
