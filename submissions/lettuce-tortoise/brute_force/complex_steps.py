# Keeps sets of cells as complex numbers, so that a turn is a multiplication.
n, m = map(int, input().split())
row, col, d = map(int, input().split())
soil = {complex(c, -r) for r in range(n) for c, cell in enumerate(input().split()) if cell == "0"}
at, heading, left = complex(col, -row), (1j, 1, -1j, -1)[d], set(soil)
while at in soil:
    left.discard(at)
    if left & {at + 1, at - 1, at + 1j, at - 1j}:
        heading *= 1j
        if at + heading in left:
            at += heading
    else:
        at -= heading
print(len(soil) - len(left))
