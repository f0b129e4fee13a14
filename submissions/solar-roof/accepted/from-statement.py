import sys


def main():
    read = sys.stdin.readline
    n, m = map(int, read().split())
    above = [0] * (m + 1)
    side = 0
    for _ in range(n):
        current = [0] * (m + 1)
        for c, cell in enumerate(read().strip(), 1):
            if cell == "1":
                current[c] = min(above[c - 1], above[c], current[c - 1]) + 1
        side = max(side, max(current))
        above = current
    print(side * side)


main()
