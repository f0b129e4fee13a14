# Turns the shapes, but does not mirror them.
# hint en: A shape may be mirrored as well as turned. There are 19 shapes in all.
# hint ko: 모양은 돌릴 수도 있고 뒤집을 수도 있습니다. 모두 19가지입니다.
n, m = map(int, input().split())
ore = [list(map(int, input().split())) for _ in range(n)]
shapes = set()
for picture in "####", "## ##", "#.. ###", "##. .##", "### .#.":
    rows = picture.split()
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1])]
        shapes.add(tuple(rows))
best = 0
for rows in shapes:
    cells = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "#"]
    starts = m - len(rows[0]) + 1
    for top in range(n - len(rows) + 1):
        best = max(best, *map(sum, zip(*(ore[top + r][c:c + starts] for r, c in cells))))
print(best)
