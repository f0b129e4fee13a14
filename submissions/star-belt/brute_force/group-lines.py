# Collects the cells of each whole row, column and diagonal, and splits them into groups of one colour.
from collections import defaultdict
from itertools import groupby

lines = defaultdict(list)
for row in range(1, 20):
    for col, colour in enumerate(input().split(), 1):
        for line in enumerate((row, col, row - col, row + col)):
            lines[line].append((colour, col, row))
answer = "0"
for cells in lines.values():
    for colour, group in groupby(cells, key=lambda cell: cell[0]):
        stars = list(group)
        if colour != "0" and len(stars) == 5:
            _, col, row = min(stars)
            answer = f"{colour}\n{row} {col}"
print(answer)
