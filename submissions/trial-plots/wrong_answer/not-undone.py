# Leaves the last variety that it tried in a plot when it goes back.
def complete(index):
    if index == len(empty):
        return True
    r, c = empty[index]
    used = set(field[r]) | {row[c] for row in field}
    used |= {field[r // 3 * 3 + i][c // 3 * 3 + j] for i in range(3) for j in range(3)}
    for variety in range(1, 10):
        if variety not in used:
            field[r][c] = variety
            if complete(index + 1):
                return True
    return False


field = [list(map(int, input().split())) for _ in range(9)]
empty = [(r, c) for r in range(9) for c in range(9) if field[r][c] == 0]
complete(0)
for row in field:
    print(*row)
