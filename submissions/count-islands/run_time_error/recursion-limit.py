# Recurses once for each cell, and leaves Python's limit at 1,000 calls.
def main():
    rows, cols = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(rows)]
    seen = [[False] * cols for _ in range(rows)]

    def visit(r, c):
        seen[r][c] = True
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == 1 and not seen[nr][nc]:
                visit(nr, nc)

    islands = 0
    for row in range(rows):
        for col in range(cols):
            if grid[row][col] == 0 or seen[row][col]:
                continue
            islands += 1
            visit(row, col)
    print(islands)


main()
