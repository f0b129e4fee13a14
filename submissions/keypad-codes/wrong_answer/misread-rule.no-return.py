# Never touches a key twice.
# hint en: The finger may return to a key that it has already touched. Do not use a visited array.
# hint ko: 이미 지난 키로 돌아갈 수 있습니다. 방문 배열을 쓰지 마세요.
def slide(walk):
    if len(walk) == 6:
        codes.add("".join(keypad[r][c] for r, c in walk))
        return
    r, c = walk[-1]
    for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= nr < 5 and 0 <= nc < 5 and (nr, nc) not in walk:
            slide(walk + [(nr, nc)])


keypad = [input().split() for _ in range(5)]
codes = set()
for row in range(5):
    for col in range(5):
        slide([(row, col)])
print(len(codes))
