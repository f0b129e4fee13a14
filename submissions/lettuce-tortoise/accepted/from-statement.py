LETTUCE, STONE, EATEN = 0, 1, 2
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

n, m = map(int, input().split())
r, c, d = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]

eaten = 0
while True:
    if grid[r][c] == LETTUCE:
        grid[r][c] = EATEN
        eaten += 1
    if any(grid[r + dr][c + dc] == LETTUCE for dr, dc in STEPS):
        d = (d - 1) % 4
        dr, dc = STEPS[d]
        if grid[r + dr][c + dc] == LETTUCE:
            r, c = r + dr, c + dc
    else:
        dr, dc = STEPS[d]
        if grid[r - dr][c - dc] == STONE:
            break
        r, c = r - dr, c - dc
print(eaten)
