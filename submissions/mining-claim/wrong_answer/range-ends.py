# Never puts a shape against the last row.
# hint en: A claim may touch the last row and the last column. Check the last position of each shape.
# hint ko: 광구는 마지막 행과 마지막 열에 닿을 수 있습니다. 각 모양을 놓는 마지막 위치를 확인하세요.
n, m = map(int, input().split())
ore = [list(map(int, input().split())) for _ in range(n)]
shapes = set()
for picture in "####", "## ##", "#.. ###", "##. .##", "### .#.":
    rows = picture.split()
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1])]
        shapes.add(tuple(rows))
        shapes.add(tuple(rows[::-1]))
best = 0
for rows in shapes:
    cells = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "#"]
    starts = m - len(rows[0]) + 1
    for top in range(n - len(rows)):
        best = max(best, *map(sum, zip(*(ore[top + r][c:c + starts] for r, c in cells))))
print(best)
