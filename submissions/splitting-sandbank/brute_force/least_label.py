# Gives each cell the least label around it until nothing changes, and counts the labels.
n, m = map(int, input().split())
sand = {(r, c): int(cell) for r in range(n) for c, cell in enumerate(input().split()) if cell != "0"}


def around(r, c):
    return [cell for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if cell in sand]


def pieces():
    before, label = None, {cell: cell for cell in sand}
    while label != before:
        before, label = label, {cell: min(label[each] for each in [cell, *around(*cell)]) for cell in sand}
    return len(set(label.values()))


days = 0
while pieces() == 1:
    lowered = {cell: height - 4 + len(around(*cell)) for cell, height in sand.items()}
    sand = {cell: height for cell, height in lowered.items() if height > 0}
    days += 1
print(days if sand else 0)
