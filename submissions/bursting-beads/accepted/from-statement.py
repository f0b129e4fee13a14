ROWS, COLS = 12, 6
grid = [list(input().strip()) for _ in range(ROWS)]


def group_of(row, col):
    group = {(row, col)}
    stack = [(row, col)]
    while stack:
        r, c = stack.pop()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < ROWS and 0 <= nc < COLS and grid[nr][nc] == grid[r][c] and (nr, nc) not in group:
                group.add((nr, nc))
                stack.append((nr, nc))
    return group


def burst():
    found = False
    for row in range(ROWS):
        for col in range(COLS):
            if grid[row][col] == ".":
                continue
            group = group_of(row, col)
            if len(group) >= 4:
                found = True
                for r, c in group:
                    grid[r][c] = "."
    return found


def fall():
    for c in range(COLS):
        beads = [row[c] for row in grid if row[c] != "."]
        for r, cell in enumerate(["."] * (ROWS - len(beads)) + beads):
            grid[r][c] = cell


rounds = 0
while burst():
    fall()
    rounds += 1
print(rounds)
