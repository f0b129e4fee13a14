# Adds the pixels one by one, and joins all the spots that the new pixel touches.
spots = []
for _ in range(int(input().split()[2])):
    row, col = map(int, input().split())
    touched = [spot for spot in spots if any(abs(r - row) + abs(c - col) == 1 for r, c in spot)]
    spots = [spot for spot in spots if spot not in touched] + [{(row, col)}.union(*touched)]
print(max(map(len, spots)))
