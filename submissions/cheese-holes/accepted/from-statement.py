import sys


def main():
    read = sys.stdin.readline
    n, m = map(int, read().split())
    empty = [[cell == "." for cell in read().strip()] for _ in range(n)]
    holes = 0
    for row in range(n):
        for col in range(m):
            if not empty[row][col]:
                continue
            holes += 1
            empty[row][col] = False
            stack = [(row, col)]
            while stack:
                r, c = stack.pop()
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= nr < n and 0 <= nc < m and empty[nr][nc]:
                        empty[nr][nc] = False
                        stack.append((nr, nc))
    print(holes)


main()
