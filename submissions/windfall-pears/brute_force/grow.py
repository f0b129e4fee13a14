# Adds every cell of ground beside a reached cell, until nothing changes.
n, m = map(int, input().split())
orchard = {(r, c): cell for r in range(n) for c, cell in enumerate(input()) if cell != "X"}
reached = {at for at in orchard if orchard[at] == "I"}
before = None
while reached != before:
    before = set(reached)
    reached |= {(r, c) for r, c in orchard if before & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}}
print(sum(orchard[at] == "P" for at in reached) or "TT")
