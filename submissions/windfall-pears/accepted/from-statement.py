import sys


def main():
    read = sys.stdin.readline
    n, m = map(int, read().split())
    grid = [list(read().strip()) for _ in range(n)]
    stack = [(r, row.index("I")) for r, row in enumerate(grid) if "I" in row]
    pears = 0
    while stack:
        r, c = stack.pop()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and grid[nr][nc] != "X":
                if grid[nr][nc] == "P":
                    pears += 1
                grid[nr][nc] = "X"
                stack.append((nr, nc))
    print(pears if pears else "TT")


main()
