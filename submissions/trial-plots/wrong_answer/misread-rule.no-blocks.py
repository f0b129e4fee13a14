# Checks only the row and the column.
# hint en: Each block of 3×3 plots must also have every variety exactly once.
# hint ko: 3×3 구역에도 각 품종이 정확히 한 번씩 있어야 합니다.
def complete(index):
    if index == len(empty):
        return True
    r, c = empty[index]
    used = set(field[r]) | {row[c] for row in field}
    for variety in range(1, 10):
        if variety not in used:
            field[r][c] = variety
            if complete(index + 1):
                return True
    field[r][c] = 0
    return False


field = [list(map(int, input().split())) for _ in range(9)]
empty = [(r, c) for r in range(9) for c in range(9) if field[r][c] == 0]
complete(0)
for row in field:
    print(*row)
