# Recurses once for each cell, within Python's default of 1,000 frames.
def reveal(r, c):
    around = [(nr, nc) for nr in (r - 1, r, r + 1) for nc in (c - 1, c, c + 1) if 0 <= nr < rows and 0 <= nc < cols]
    shown[r][c] = str(sum(board[nr][nc] == "*" for nr, nc in around))
    if shown[r][c] == "0":
        for nr, nc in around:
            if shown[nr][nc] == "#":
                reveal(nr, nc)


rows, cols, sr, sc = map(int, input().split())
board = [input() for _ in range(rows)]
shown = [["#"] * cols for _ in range(rows)]
reveal(sr, sc)
for row in shown:
    print("".join(row))
