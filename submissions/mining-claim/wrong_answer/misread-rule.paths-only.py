# Tries only the shapes that are paths.
# hint en: A search that walks from cell to cell never makes the T shape. Try a cell with three of its neighbours too.
# hint ko: 한 칸씩 이어 가는 탐색으로는 T자 모양이 나오지 않습니다. 한 칸과 그 이웃 세 칸도 확인하세요.
n, m = map(int, input().split())
ore = [list(map(int, input().split())) for _ in range(n)]
shapes = set()
for picture in "####", "## ##", "#.. ###", "##. .##":
    rows = picture.split()
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1])]
        shapes.add(tuple(rows))
        shapes.add(tuple(rows[::-1]))
best = 0
for rows in shapes:
    cells = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "#"]
    starts = m - len(rows[0]) + 1
    for top in range(n - len(rows) + 1):
        best = max(best, *map(sum, zip(*(ore[top + r][c:c + starts] for r, c in cells))))
print(best)
