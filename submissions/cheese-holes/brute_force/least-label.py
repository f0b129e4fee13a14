# Gives each cell of air the least label around it, until nothing changes.
n, m = map(int, input().split())
label = {(r, c): (r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "."}
before = None
while label != before:
    before = label
    label = {(r, c): min(before.get(at, own) for at in ((r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)))
             for (r, c), own in before.items()}
print(len(set(label.values())))
