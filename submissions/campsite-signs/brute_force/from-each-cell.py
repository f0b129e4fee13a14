# Grows a set around each cell until it holds the tap.
n, m = map(int, input().split())
site = {(r, c): cell for r in range(n) for c, cell in enumerate(input().split())}


def sign(start):
    if site[start] == "0":
        return 0
    seen, ring, steps = {start}, {start}, 0
    while ring:
        if any(site[cell] == "2" for cell in ring):
            return steps
        around = {cell for r, c in ring for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
        ring = {cell for cell in around - seen if site.get(cell, "0") != "0"}
        seen |= ring
        steps += 1
    return -1


for r in range(n):
    print(*(sign((r, c)) for c in range(m)))
