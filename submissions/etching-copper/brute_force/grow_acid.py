# Grows the set of cells with acid until it stops changing, and then asks each cell of copper about its sides.
n, m = map(int, input().split())
copper = {(r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "1"}
board = {(r, c) for r in range(n) for c in range(m)}


def wet_sides(r, c):
    return len(acid & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)})


acid, minutes = {(0, 0)}, 0
while copper:
    while more := {cell for cell in board - copper - acid if wet_sides(*cell)}:
        acid |= more
    copper = {cell for cell in copper if wet_sides(*cell) < 2}
    minutes += 1
print(minutes)
