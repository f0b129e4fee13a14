# Covers every hole beside the reached part of the floor, until that part has the window.
def around(cells):
    return {cell for r, c in cells for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if cell in attic}


n = int(input())
attic = {(r, c): cell for r in range(n) for c, cell in enumerate(input())}
reached, new, boards = set(), {(0, 0)}, -1
while (n - 1, n - 1) not in reached:
    while new:
        reached |= new
        new = {cell for cell in around(new) - reached if attic[cell] == "1"}
    new = around(reached) - reached
    boards += 1
print(boards)
