grid = [list(map(int, input().split())) for _ in range(9)]
in_row = [set(row) for row in grid]
in_col = [set(col) for col in zip(*grid)]
in_block = [{grid[b // 3 * 3 + i // 3][b % 3 * 3 + i % 3] for i in range(9)} for b in range(9)]
empty = [(r, c) for r in range(9) for c in range(9) if grid[r][c] == 0]


def fill(index):
    if index == len(empty):
        return True
    r, c = empty[index]
    row, col, block = in_row[r], in_col[c], in_block[r // 3 * 3 + c // 3]
    for variety in range(1, 10):
        if variety in row or variety in col or variety in block:
            continue
        grid[r][c] = variety
        for group in (row, col, block):
            group.add(variety)
        if fill(index + 1):
            return True
        for group in (row, col, block):
            group.remove(variety)
    return False


fill(0)
for line in grid:
    print(*line)
