n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]


def wet_sugar():
    seen = [[False] * m for _ in range(n)]
    seen[0][0] = True
    stack = [(0, 0)]
    wet = []
    while stack:
        r, c = stack.pop()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and not seen[nr][nc]:
                seen[nr][nc] = True
                if grid[nr][nc]:
                    wet.append((nr, nc))
                else:
                    stack.append((nr, nc))
    return wet


minutes = last = 0
while True:
    cells = wet_sugar()
    if not cells:
        break
    minutes += 1
    last = len(cells)
    for row, col in cells:
        grid[row][col] = 0
print(minutes)
print(last)
