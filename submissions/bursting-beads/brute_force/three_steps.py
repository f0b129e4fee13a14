# Keeps the columns from the bottom up. A bead bursts if four beads of its colour are within three steps of it.
columns = ["".join(column)[::-1].rstrip(".") for column in zip(*(input() for _ in range(12)))]


def bursts(col, height):
    same = {(c, h) for c in range(6) for h, bead in enumerate(columns[c]) if bead == columns[col][height]}
    near = {(col, height)}
    for _ in range(3):
        near = {(c, h) for c, h in same if any(abs(c - a) + abs(h - b) <= 1 for a, b in near)}
    return len(near) >= 4


before, rounds = None, -1
while columns != before:
    after = ["".join(bead for h, bead in enumerate(columns[c]) if not bursts(c, h)) for c in range(6)]
    before, columns, rounds = columns, after, rounds + 1
print(rounds)
