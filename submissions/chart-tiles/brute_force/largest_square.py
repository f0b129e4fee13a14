# For each cell, finds the largest aligned square around it whose cells are equal, and counts the different squares.
n = int(input())
chart = [input().split() for _ in range(n)]
tiles = {"0": set(), "1": set()}
for row in range(n):
    for col in range(n):
        side = n
        while len({chart[row - row % side + r][col - col % side + c] for r in range(side) for c in range(side)}) > 1:
            side //= 2
        tiles[chart[row][col]].add((row - row % side, col - col % side))
print(len(tiles["0"]))
print(len(tiles["1"]))
