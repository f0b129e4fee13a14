# Grows the set of cells within reach, one second at a time, until it holds a weaker rival.
n = int(input())
field = {(r, c): int(cell) for r in range(n) for c, cell in enumerate(input().split())}
at = max(field, key=field.get)
seconds = 0
for level in (level for level in range(2, 30) for _ in range(level)):
    field[at] = 0
    reach = {at}
    for moves in range(1, n * n):
        reach |= {(r, c) for (r, c), cell in field.items()
                  if cell <= level and reach & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}}
        if weaker := [cell for cell in reach if 0 < field[cell] < level]:
            at = min(weaker)
            seconds += moves
            break
    else:
        break
print(seconds)
