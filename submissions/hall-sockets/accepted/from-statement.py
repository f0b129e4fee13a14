from itertools import combinations

n, m = map(int, input().split())
booths, sockets = [], []
for r in range(n):
    for c, cell in enumerate(input().split()):
        if cell == "1":
            booths.append((r, c))
        elif cell == "2":
            sockets.append((r, c))

lengths = [[abs(r - br) + abs(c - bc) for br, bc in booths] for r, c in sockets]
print(min(sum(map(min, zip(*chosen))) for chosen in combinations(lengths, m)))
