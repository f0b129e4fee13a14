# For each column, grows the set of its ivy cells until no neighbour can be added.
def solution(land):
    ivy = {(r, c) for r, row in enumerate(land) for c, cell in enumerate(row) if cell}
    best = 0
    for col in range(len(land[0])):
        caught, grown = set(), {(r, c) for r, c in ivy if c == col}
        while grown != caught:
            caught = grown
            grown = ivy & {at for r, c in caught for at in ((r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
        best = max(best, len(caught))
    return best
