# Takes K as the number of moves.
def ways(r, c, bulbs):
    if (r, c) == (0, cols - 1):
        return int(bulbs == k)
    total = 0
    for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= nr < rows and 0 <= nc < cols and window[nr][nc] == ".":
            window[nr][nc] = "*"
            total += ways(nr, nc, bulbs + 1)
            window[nr][nc] = "."
    return total


rows, cols, k = map(int, input().split())
window = [list(input()) for _ in range(rows)]
window[rows - 1][0] = "*"
print(ways(rows - 1, 0, 0))
