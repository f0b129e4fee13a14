# Grows every connected set of cells, one neighbour at a time.
n, m = map(int, input().split())
ore = {(r, c): int(cell) for r in range(n) for c, cell in enumerate(input().split())}
claims = {frozenset([cell]) for cell in ore}
for _ in range(3):
    claims = {claim | {cell} for claim in claims for r, c in claim
              for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if cell in ore and cell not in claim}
print(max(sum(ore[cell] for cell in claim) for claim in claims))
