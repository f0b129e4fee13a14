# Keeps the lava, and every cell where the geologist can be, after each minute.
def around(cells):
    return {cell for r, c in cells for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}


n, m = map(int, input().split())
crater = {(r, c): cell for r in range(n) for c, cell in enumerate(input())}
ground, lava, walker, tower = ({at for at in crater if crater[at] in kinds} for kinds in (".S", "*", "S", "D"))
for minute in range(1, n * m + 1):
    lava |= around(lava) & ground
    walker = around(walker)
    if walker & tower:
        print(minute)
        break
    walker = (walker & ground) - lava
else:
    print("KAKTUS")
