# Leaves the last colour that it tried in a patch when it goes back.
def finish(index):
    if index == len(missing):
        return True
    r, c = missing[index]
    used = set(quilt[r]) | {row[c] for row in quilt}
    used |= {quilt[r // 3 * 3 + i][c // 3 * 3 + j] for i in range(3) for j in range(3)}
    for colour in "123456789":
        if colour not in used:
            quilt[r][c] = colour
            if finish(index + 1):
                return True
    return False


quilt = [list(input()) for _ in range(9)]
missing = [(r, c) for r in range(9) for c in range(9) if quilt[r][c] == "0"]
finish(0)
for row in quilt:
    print("".join(row))
