# Grows the set of wet cells until it stops changing, and then takes away the sugar beside it.
n, m = map(int, input().split())
sugar = {(r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "1"}
dish = {(r, c) for r in range(n) for c in range(m)}


def beside(cells):
    return dish & {near for r, c in cells for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}


water, left = {(0, 0)}, []
while sugar:
    while more := beside(water) - water - sugar:
        water |= more
    left.append(len(sugar))
    sugar -= beside(water)
print(len(left), left[-1], sep="\n")
