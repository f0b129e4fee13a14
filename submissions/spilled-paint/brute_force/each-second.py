# Keeps the covered cells, and every cell where the cat can be, after each second.
def around(cells):
    return {cell for r, c in cells for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}


def escape(stage):
    floor, paint, cat = ({at for at in stage if stage[at] in kinds} for kinds in (".@*", "*", "@"))
    for second in range(1, len(floor) + 1):
        paint |= around(paint) & floor
        cat = around(cat)
        if not cat <= stage.keys():
            return second
        cat = (cat & floor) - paint
    return "IMPOSSIBLE"


for _ in range(int(input())):
    w, h = map(int, input().split())
    print(escape({(r, c): cell for r in range(h) for c, cell in enumerate(input())}))
