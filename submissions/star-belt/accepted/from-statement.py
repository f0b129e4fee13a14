SIZE = 19
grid = [list(map(int, input().split())) for _ in range(SIZE)]


def star(r, c):
    return grid[r][c] if 0 <= r < SIZE and 0 <= c < SIZE else 0


def main():
    for r in range(SIZE):
        for c in range(SIZE):
            colour = grid[r][c]
            if colour == 0:
                continue
            for dr, dc in ((0, 1), (1, 0), (1, 1), (-1, 1)):
                if star(r - dr, c - dc) == colour:
                    continue
                length = 1
                while star(r + dr * length, c + dc * length) == colour:
                    length += 1
                if length == 5:
                    print(colour)
                    print(r + 1, c + 1)
                    return
    print(0)


main()
