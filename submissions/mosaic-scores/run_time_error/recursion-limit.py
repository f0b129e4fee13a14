# Recurses once for each tile of a group, with the default limit.
def take(r, c, colour):
    if not (0 <= r < rows and 0 <= c < cols and board[r][c] == colour):
        return 0
    board[r][c] = "."
    return 1 + take(r - 1, c, colour) + take(r + 1, c, colour) + take(r, c - 1, colour) + take(r, c + 1, colour)


cols, rows = map(int, input().split())
board = [list(input()) for _ in range(rows)]
print(*(sum(take(r, c, colour) ** 2 for r in range(rows) for c in range(cols)) for colour in "WB"))
