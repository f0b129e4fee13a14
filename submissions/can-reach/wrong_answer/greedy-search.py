# Always steps to the new neighbour nearest the goal, and gives up at a dead end.
def main():
    rows, cols, a, b = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(rows)]
    r, c = 0, 0
    while (r, c) != (a, b):
        grid[r][c] = 0
        choices = [
            (abs(nr - a) + abs(nc - b), nr, nc)
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
            if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == 1
        ]
        if not choices:
            print("Failed")
            return
        _, r, c = min(choices)
    print("Success")


main()
