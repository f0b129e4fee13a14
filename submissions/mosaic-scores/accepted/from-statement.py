cols, rows = map(int, input().split())
grid = [list(input().strip()) for _ in range(rows)]
score = {"W": 0, "B": 0}
for row in range(rows):
    for col in range(cols):
        colour = grid[row][col]
        if colour is None:
            continue
        grid[row][col] = None
        stack = [(row, col)]
        size = 0
        while stack:
            r, c = stack.pop()
            size += 1
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == colour:
                    grid[nr][nc] = None
                    stack.append((nr, nc))
        score[colour] += size * size
print(score["W"], score["B"])
