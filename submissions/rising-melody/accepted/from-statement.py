import sys


def main():
    read = sys.stdin.readline
    n = int(read())
    pitch = [list(map(int, read().split())) for _ in range(n)]
    notes = [[1] * n for _ in range(n)]
    for value, r, c in sorted((pitch[r][c], r, c) for r in range(n) for c in range(n)):
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and pitch[nr][nc] < value:
                notes[r][c] = max(notes[r][c], notes[nr][nc] + 1)
    print(max(map(max, notes)))


main()
