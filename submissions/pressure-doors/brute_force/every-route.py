# Follows every route.
m, n = map(int, input().split())
pressure = [list(map(int, input().split())) for _ in range(m)]
todo = [(0, 0)]
routes = 0
while todo:
    row, col = todo.pop()
    routes += (row, col) == (m - 1, n - 1)
    for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
        if 0 <= r < m and 0 <= c < n and pressure[r][c] < pressure[row][col]:
            todo.append((r, c))
print(routes)
