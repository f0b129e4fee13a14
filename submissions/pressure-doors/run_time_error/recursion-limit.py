# Recurses with Python's default limit.
m, n = map(int, input().split())
pressure = [list(map(int, input().split())) for _ in range(m)]
known = {(m - 1, n - 1): 1}


def routes(row, col):
    if (row, col) not in known:
        total = 0
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < m and 0 <= c < n and pressure[r][c] < pressure[row][col]:
                total += routes(r, c)
        known[row, col] = total
    return known[row, col]


print(routes(0, 0))
