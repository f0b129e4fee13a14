rows, cols = map(int, input().split())
grid = [list(input().strip()) for _ in range(rows)]


def find(kind):
    return [(r, c) for r in range(rows) for c in range(cols) if grid[r][c] == kind]


def spread(front, allowed, mark):
    reached = []
    for r, c in front:
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] in allowed:
                grid[nr][nc] = mark
                reached.append((nr, nc))
    return reached


lava, places, tower = find("*"), find("S"), find("D")[0]
minutes = 0
while places and tower not in places:
    lava = spread(lava, ".S", "*")
    places = spread(places, ".D", "S")
    minutes += 1
print(minutes if places else "KAKTUS")
