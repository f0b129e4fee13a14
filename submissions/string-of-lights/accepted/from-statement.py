rows, cols, bulbs = map(int, input().split())
free = [[cell == "." for cell in input().strip()] for _ in range(rows)]


def count(r, c, hung):
    if (r, c) == (0, cols - 1):
        return 1 if hung == bulbs else 0
    if hung == bulbs:
        return 0
    free[r][c] = False
    ways = 0
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < rows and 0 <= nc < cols and free[nr][nc]:
            ways += count(nr, nc, hung + 1)
    free[r][c] = True
    return ways


print(count(rows - 1, 0, 1))
