# Builds the cable lengths of every subset of at most M sockets from those of a smaller subset.
n, m = map(int, input().split())
cells = [(r, c, cell) for r in range(n) for c, cell in enumerate(input().split())]
booths = [(r, c) for r, c, cell in cells if cell == "1"]
subsets = [(0, [2 * n] * len(booths))]
for row, col, cell in cells:
    if cell == "2":
        direct = [abs(r - row) + abs(c - col) for r, c in booths]
        subsets += [(size + 1, list(map(min, lengths, direct))) for size, lengths in subsets if size < m]
print(min(sum(lengths) for size, lengths in subsets if size > 0))
